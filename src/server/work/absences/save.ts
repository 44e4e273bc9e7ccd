import type { Parsed } from '../../../api/index.ts';
import { dayIn, daysBetween, isWithin, monthOf } from '../../../domain/calendar.ts';
import { bookedWhileAbsent } from '../../../domain/findings/time.ts';
import { limits } from '../../../domain/limits.ts';
import { pick } from '../../../domain/pick.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import type { Away } from '../../../domain/work/absences.ts';
import { firstClash } from '../../../domain/work/absences.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { absenceRuleText } from '../../../i18n/work/absences.ts';
import type { Context } from '../../core/context.ts';
import { bit } from '../../db/columns.ts';
import { ownerOf } from '../../people/permissions/own-records.ts';
import type { Row } from '../../tables.ts';
import { labelOf } from '../../tables.ts';
import { visibleTimesheets } from '../timesheets/visibility.ts';
import { absencesIn, bookedOnAbsences, toAbsent, workingDaysOf } from './calendar.ts';

type Absence = Row<'absences'>;
type Fields = Partial<Parsed<'absences.create'>>;

export async function checkUnlocked(context: Context, row: Absence | undefined): Promise<void> {
  if (row?.status === 'approved' && !(await context.may('absences.approve')))
    throw refused('absence-approved', absenceRuleText.locked);
}

/** It must take some working day, and leave none with more than one day of absence. */
export async function checkRoom(context: Context, user: Row<'users'>, away: Away, self?: Absence): Promise<void> {
  const name = labelOf('users', user);
  const days = await workingDaysOf(context, user, away);
  if (days.length === 0)
    throw refused('no-working-day', absenceRuleText.noWorkingDay({ name, ...pick(away, ['start', 'end']) }));
  const others = (await absencesIn(context, away, [user.id])).filter(({ id }) => id !== self?.id);
  const day = firstClash(away, others, days);
  const other = day && others.find((one) => isWithin(day, one));
  if (other) throw refused('absence-overlaps', absenceRuleText.overlaps({ name, day, id: other.id }));
}

export async function warnOfBookedDays(context: Context, row: Absence): Promise<void> {
  const timesheets = await (await visibleTimesheets(context))
    .selectAll()
    .where('consultant_id', '=', row.consultant_id)
    .where('month', '>=', monthOf(row.start_date))
    .where('month', '<=', monthOf(row.end_date))
    .orderBy('id')
    .execute();
  const clashesOf = await bookedOnAbsences(context, timesheets);
  for (const { id, number, month } of timesheets) {
    const days = clashesOf(id).filter((day) => isWithin(dayIn(month, day), toAbsent(row)));
    for (const { code, text } of bookedWhileAbsent(number, days)) context.notify(code, text);
  }
}

function spanOf({ from, to, half }: Fields, row: Absence | undefined): Away {
  const start = from ?? row?.start_date ?? '';
  // A single day that is moved stays a single day.
  const kept = row && row.start_date !== row.end_date ? row.end_date : start;
  const end = to === undefined ? kept : (to ?? start);
  if (end < start) throw invalidField('to', validationText.before({ day: start }));
  if (daysBetween(start, end) >= limits.absenceDays)
    throw invalidField('to', absenceRuleText.tooLong({ max: limits.absenceDays }));
  return { start, end, half: half ?? row?.half === 1 };
}

/** A refused absence that is changed is asked for again. */
export async function saveAbsence(context: Context, fields: Fields, row?: Absence): Promise<Absence> {
  const { store } = context;
  await checkUnlocked(context, row);
  const user = await ownerOf(context, 'absences', fields.consultant, {
    current: row?.consultant_id,
    refusal: absenceRuleText.onlyOwn,
  });
  const away = spanOf(fields, row);
  await checkRoom(context, user, away, row);
  const columns = {
    consultant_id: user.id,
    type: fields.type ?? row?.type ?? 'other',
    start_date: away.start,
    end_date: away.end,
    half: bit(away.half),
    notes: fields.notes,
    ...(row?.status === 'refused' && { status: 'requested' as const, reason: '' }),
  };
  const saved = row ? await store.update('absences', row, columns) : await store.insert('absences', columns);
  await warnOfBookedDays(context, saved);
  return saved;
}
