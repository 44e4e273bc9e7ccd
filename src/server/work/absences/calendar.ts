import { sql } from 'kysely';
import {
  type Day,
  dayIn,
  dayOfMonthOf,
  earliest,
  latest,
  monthOf,
  type Period,
  periodOf,
  workingDaysIn,
} from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { sumOf } from '../../../domain/money.ts';
import { type Away, daysAway } from '../../../domain/work/absences.ts';
import { type Employment, isEmployedOn, WHOLE_DAY_MICRO } from '../../../domain/work/presence.ts';
import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';
import type { Row } from '../../tables.ts';

export type Absent = Away & Pick<Row<'absences'>, 'id' | 'type' | 'status'> & { readonly consultantId: number };

export function holidaysIn({ store }: Context, { start, end }: Period): Promise<{ date: Day; name: string }[]> {
  return store.from('holidays').select(['date', 'name']).where('date', '>=', start).where('date', '<=', end).execute();
}

/** The company's, whoever works them. */
export async function officeDaysIn(context: Context, period: Period): Promise<Day[]> {
  return workingDaysIn(period, new Set((await holidaysIn(context, period)).map(({ date }) => date)));
}

export function employmentOf({ starts_on, ends_on }: Pick<Row<'users'>, 'starts_on' | 'ends_on'>): Employment {
  return { starts: starts_on, ends: ends_on };
}

export async function workingDaysOf(context: Context, user: Row<'users'>, period: Period): Promise<Day[]> {
  return (await officeDaysIn(context, period)).filter((day) => isEmployedOn(day, employmentOf(user)));
}

export function toAbsent({ id, type, status, consultant_id, start_date, end_date, half }: Row<'absences'>): Absent {
  return { id, type, status, consultantId: consultant_id, start: start_date, end: end_date, half: half === 1 };
}

/** Most periods are recent, so an expression keeps the planner off the index of the starts. */
const firstDay = sql`start_date || ''`;

export function touching(query: Query<'absences'>, { start, end }: Period): Query<'absences'> {
  return query.where(firstDay, '<=', end).where('end_date', '>=', start);
}

/** Those that are approved or still requested, of these people or of all. */
export async function absencesIn({ store }: Context, period: Period, userIds?: readonly number[]): Promise<Absent[]> {
  const rows = await touching(store.from('absences'), period)
    .selectAll()
    .where('status', '!=', 'refused')
    .$if(userIds !== undefined, (query) => query.where('consultant_id', 'in', userIds ?? []))
    .orderBy(firstDay)
    .orderBy('id')
    .execute();
  return rows.map(toAbsent);
}

export interface BookedDay {
  readonly day: Day;
  readonly micro: number;
  readonly consultantId: number;
  readonly timesheetId: number;
  readonly serviceId: number;
}

/** What timesheets book on services in days, over the months that a period touches. */
export async function bookedIn({ store }: Context, period: Period, userIds?: readonly number[]): Promise<BookedDay[]> {
  const rows = await store
    .from('timesheets')
    .innerJoin('timesheet_entries', 'timesheet_entries.timesheet_id', 'timesheets.id')
    .innerJoin('services', 'services.id', 'timesheet_entries.service_id')
    .select(['month', 'day_of_month', 'day_micro as micro', 'timesheets.consultant_id as consultantId'])
    .select(['timesheet_id as timesheetId', 'service_id as serviceId'])
    .where('month', '>=', monthOf(period.start))
    .where('month', '<=', monthOf(period.end))
    .where('unit', '=', 'day')
    .$if(userIds !== undefined, (query) => query.where('timesheets.consultant_id', 'in', userIds ?? []))
    .execute();
  return rows.map((row) => Object.assign(row, { day: dayIn(row.month, row.day_of_month) }));
}

/** Answers the days of the month that a timesheet books, and that its consultant's absences leave no room for. */
export async function bookedOnAbsences(
  context: Context,
  timesheets: readonly Pick<Row<'timesheets'>, 'month' | 'consultant_id'>[],
): Promise<(timesheetId: number) => number[]> {
  const [first, ...others] = timesheets.map(({ month }) => month);
  if (!first) return () => [];
  const period = { start: periodOf(earliest(first, ...others)).start, end: periodOf(latest(first, ...others)).end };
  const userIds = [...new Set(timesheets.map(({ consultant_id }) => consultant_id))];
  const absences = groupBy(await absencesIn(context, period, userIds), ({ consultantId }) => consultantId);
  if (absences.size === 0) return () => [];
  const working = new Set(await officeDaysIn(context, period));
  const days = groupBy(
    await bookedIn(context, period, [...absences.keys()]),
    (one) => `${one.consultantId} ${one.day}`,
  );
  const clashes = [...days.values()].filter((own) => {
    const [{ consultantId, day }] = own;
    const away = working.has(day) ? daysAway(absences.get(consultantId) ?? [], [day]) : 0;
    return away > 0 && sumOf(own, 'micro') > (1 - away) * WHOLE_DAY_MICRO;
  });
  const byTimesheet = groupBy(clashes.flat(), ({ timesheetId }) => timesheetId);
  return (id) => byTimesheet.get(id)?.map(({ day }) => dayOfMonthOf(day)) ?? [];
}
