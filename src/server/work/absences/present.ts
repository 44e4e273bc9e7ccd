import type { Absence } from '../../../api/areas/work/absences.ts';
import type { Day } from '../../../domain/calendar.ts';
import { workingDaysIn } from '../../../domain/calendar.ts';
import { daysAway } from '../../../domain/work/absences.ts';
import { isEmployedOn } from '../../../domain/work/presence.ts';
import type { Context } from '../../core/context.ts';
import { toOption } from '../../core/record-options.ts';
import { stampsOf } from '../../core/records.ts';
import type { Row } from '../../tables.ts';
import { employmentOf, officeDaysIn, toAbsent } from './calendar.ts';

/** A list reads the `holidays` once for all its rows. */
export async function presentAbsence(
  context: Context,
  row: Row<'absences'>,
  holidays?: ReadonlySet<Day>,
): Promise<Absence> {
  const absent = toAbsent(row);
  const user = await context.store.get('users', row.consultant_id);
  const days = (holidays ? workingDaysIn(absent, holidays) : await officeDaysIn(context, absent)).filter((day) =>
    isEmployedOn(day, employmentOf(user)),
  );
  return {
    ...stampsOf(row),
    consultant: toOption('users', user),
    type: row.type,
    from: absent.start,
    to: absent.end,
    half: absent.half,
    days: daysAway([absent], days),
    status: row.status,
    notes: row.notes,
    reason: row.reason,
  };
}
