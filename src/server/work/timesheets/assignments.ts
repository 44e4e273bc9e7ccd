import { addMonths, type Month, periodOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { AgreementStatus, presentStatuses } from '../../../domain/statuses.ts';
import { hasDayToWork } from '../../../domain/work/presence.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { absencesIn, employmentOf, officeDaysIn } from '../absences/calendar.ts';
import { agreementIdOf, type Booking, bookingsOf } from './bookings.ts';

/** The agreements to look at. Undefined for all. */
type Only = readonly number[] | undefined;

/** How long after their last day on an agreement a consultant whom it does not name is still expected on it. */
export const EXPECTED_FOR_MONTHS = 2;

/** One consultant on one agreement in a month: with a timesheet's days there, or expected and without one. */
export interface Assignment {
  readonly agreementId: number;
  readonly consultantId: number | null;
  readonly timesheetId: number | null;
  readonly bookings: readonly Booking[];
}

async function workedIn(context: Context, month: Month, agreementIds: Only): Promise<Assignment[]> {
  const grouped = groupBy(
    await bookingsOf(context, { month, agreementIds }),
    (one) => `${one.timesheet.id} ${agreementIdOf(one)}`,
  );
  return [...grouped.values()]
    .map((bookings) => {
      const { id: timesheetId, consultantId } = bookings[0].timesheet;
      return { agreementId: agreementIdOf(bookings[0]), consultantId, timesheetId, bookings };
    })
    .sort((a, b) => a.timesheetId - b.timesheetId || a.agreementId - b.agreementId);
}

/** For each agreement, those whom a service names and those who lately booked days on it, if they still work here. */
async function expectedConsultants({ store }: Context, month: Month, only: Only): Promise<Map<number, Set<number>>> {
  const named = await store
    .from('services')
    .innerJoin('users', 'users.id', 'services.consultant_id')
    .select(['agreement_id', 'users.id'])
    .where('users.status', 'in', presentStatuses)
    .$if(only !== undefined, (query) => query.where('agreement_id', 'in', only ?? []))
    .execute();
  const lately = await store
    .from('timesheets')
    .innerJoin('timesheet_entries', 'timesheet_entries.timesheet_id', 'timesheets.id')
    .innerJoin('services', 'services.id', 'service_id')
    .innerJoin('users', 'users.id', 'timesheets.consultant_id')
    .select(['services.agreement_id', 'users.id'])
    .distinct()
    .where('month', '>=', addMonths(month, -EXPECTED_FOR_MONTHS))
    .where('month', '<', month)
    .where('services.consultant_id', 'is', null)
    .where('users.status', 'in', presentStatuses)
    .$if(only !== undefined, (query) => query.where('services.agreement_id', 'in', only ?? []))
    .execute();
  const expected = new Map<number, Set<number>>();
  for (const { agreement_id, id } of [...named, ...lately])
    expected.set(agreement_id, (expected.get(agreement_id) ?? new Set<number>()).add(id));
  return expected;
}

/** Of these people, those who have no day to work in the month: not here yet, gone, or absent throughout. */
async function awayAllMonth(context: Context, month: Month, userIds: readonly number[]): Promise<Set<number>> {
  if (userIds.length === 0) return new Set();
  const period = periodOf(month);
  const days = await officeDaysIn(context, period);
  const absences = groupBy(await absencesIn(context, period, userIds), ({ consultantId }) => consultantId);
  const users = userIds.map(await context.store.getAll('users', userIds));
  const isAway = (user: Row<'users'>): boolean => {
    const approved = absences.get(user.id)?.filter(({ status }) => status === 'approved') ?? [];
    return !hasDayToWork(days, employmentOf(user), approved);
  };
  return new Set(users.filter(isAway).map(({ id }) => id));
}

function runningIn({ store }: Context, month: Month, only: Only): Promise<Pick<Row<'agreements'>, 'id'>[]> {
  const { start, end } = periodOf(month);
  return store
    .from('agreements')
    .select('id')
    .where('status', '=', AgreementStatus.active)
    .where('start_date', '<=', end)
    .where('end_date', '>=', start)
    .$if(only !== undefined, (query) => query.where('id', 'in', only ?? []))
    .execute();
}

/** All the work of a month, whatever its agreement's status, and the gaps that the Active agreements still have. */
export async function assignmentsOf(context: Context, month: Month, only?: Only): Promise<Assignment[]> {
  const worked = await workedIn(context, month, only);
  const expected = await expectedConsultants(context, month, only);
  const covered = new Set(
    worked.flatMap(({ agreementId, consultantId }) => [`${agreementId} ${consultantId}`, `${agreementId} null`]),
  );
  const timed = await context.store
    .from('services')
    .select('agreement_id')
    .distinct()
    .where('kind', '=', 'time')
    .$if(only !== undefined, (query) => query.where('agreement_id', 'in', only ?? []))
    .execute();
  const sellsTime = new Set(timed.map(({ agreement_id }) => agreement_id));
  const gaps = (await runningIn(context, month, only)).flatMap(({ id: agreementId }) =>
    [...(expected.get(agreementId) ?? (sellsTime.has(agreementId) ? [null] : []))]
      .filter((consultantId) => !covered.has(`${agreementId} ${consultantId}`))
      .map((consultantId): Assignment => ({ agreementId, consultantId, timesheetId: null, bookings: [] })),
  );
  const away = await awayAllMonth(context, month, [...new Set(gaps.flatMap(({ consultantId }) => consultantId ?? []))]);
  return [...worked, ...gaps.filter(({ consultantId }) => !away.has(consultantId ?? 0))];
}
