import { sql } from 'kysely';
import { addMonths, dayIn, daysBetween, type Month, monthOf, type Period, periodOf } from '../../../domain/calendar.ts';
import { type Calendar, daysIn, timeToCome } from '../../../domain/forecast/time-to-come.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { toMicro } from '../../../domain/money.ts';
import type { Booked } from '../../../domain/sales/billables.ts';
import { AgreementStatus, TimesheetStatus } from '../../../domain/statuses.ts';
import { officeDaysIn, touching } from '../../work/absences/calendar.ts';
import { rateChanges, type StoredService, toService } from '../../work/agreements/rated-services.ts';
import { agreementIdOf, type Booking, type Total, toBookings, totalsBooked } from '../../work/timesheets/bookings.ts';
import type { Frame } from './frame.ts';

/** A month's time on one service: what a timesheet books or, with none, what is still to come. */
export interface Time {
  readonly service: StoredService;
  readonly month: Month;
  readonly timesheetId: number | null;
  readonly booked: readonly Booked[];
}

/** A pace is that of the three months before last month, and of any since. */
const MONTHS_BACK = 4;

async function calendarOf({ context, end }: Frame): Promise<Calendar> {
  const back = (count: number): Month => addMonths(monthOf(context.today), -count);
  const known = { start: dayIn(back(MONTHS_BACK), 1), end: periodOf(monthOf(end)).end };
  const days = await officeDaysIn(context, known);
  /** Outside the months that are known, five days in seven. */
  function weekdaysIn(period: Period): number {
    const outside =
      Math.max(daysBetween(period.start, known.start), 0) + Math.max(daysBetween(known.end, period.end), 0);
    return daysIn(days, period).length + (outside * 5) / 7;
  }
  const approved = await touching(context.store.from('absences'), known)
    .select(['consultant_id', 'start_date as start', 'end_date as end', 'half'])
    .where('status', '=', 'approved')
    .execute();
  const away = approved.map(({ consultant_id, start, end, half }) => ({ consultant_id, start, end, half: half === 1 }));
  const absences = groupBy(away, ({ consultant_id }) => consultant_id);
  return { absences, months: groupBy(days, monthOf), from: back(1), activeSince: back(2), weekdaysIn };
}

/** An agreement's time to come, up to a month. A price that changes may end a month sooner, so all of its months are given. */
export type Ahead = (agreementId: number, until?: Month) => Time[];

/** What is still to invoice, and what tells a pace. They are mostly the same timesheets. */
export function recentTotals({ context }: Frame): Promise<Total[]> {
  return totalsBooked(context, { openOrAfter: addMonths(monthOf(context.today), -MONTHS_BACK - 1) });
}

/** What the time services of Active agreements have yet to be booked. */
export async function timeAhead(frame: Frame, totals: readonly Total[]): Promise<Ahead> {
  const { store } = frame.context;
  const calendar = await calendarOf(frame);
  const booked = sql<number>`(select cast(coalesce(sum(day_micro), 0) as bigint) from timesheet_entries where service_id = services.id)`;
  const running = await store
    .from('services')
    .innerJoin('agreements', 'agreements.id', 'services.agreement_id')
    .selectAll('services')
    .select(['start_date', 'end_date', booked.as('booked')])
    .where('status', '=', AgreementStatus.active)
    .where('kind', '=', 'time')
    .where('end_date', '>=', dayIn(calendar.from, 1))
    .where('start_date', '<=', frame.end)
    .execute();
  const since = addMonths(monthOf(frame.context.today), -MONTHS_BACK);
  const lately = groupBy(
    totals.filter(({ month }) => month >= since),
    ({ service_id }) => service_id,
  );
  const changes = await rateChanges(frame.context);
  const servicesOf = groupBy(running, (row) => store.keep('services', row).agreement_id);
  return (agreementId, until) =>
    (servicesOf.get(agreementId) ?? []).flatMap((row) => {
      const service = toService(row, changes.get(row.id) ?? []);
      const order = {
        period: { start: row.start_date, end: row.end_date },
        orderedMicro: toMicro(row.quantity),
        bookedMicro: row.booked,
        lately: (lately.get(row.id) ?? []).map(({ month, micro, status, consultant_id }) => ({
          month,
          micro,
          personId: consultant_id,
          isDraft: status === TimesheetStatus.draft,
        })),
      };
      return timeToCome(order, calendar, changes.has(row.id) ? undefined : until).map((one) => ({
        service,
        month: one.month,
        timesheetId: null,
        booked: [one],
      }));
    });
}

export function timeOf({ service, timesheet, booked }: Booking): Time {
  return { service, booked, month: timesheet.month, timesheetId: timesheet.id };
}

/** An agreement's time that no invoice holds, on any timesheet or still to come. One that was billed whole has none. */
export async function timeToBill({ context }: Frame, totals: readonly Total[], ahead: Ahead): Promise<Ahead> {
  const { store } = context;
  const open = store.from('timesheets').select('id').where('invoiced', '=', 0);
  const billings = store.from('billings').select(['agreement_id', 'timesheet_id']);
  const whole = await billings.where('kind', '=', sql.lit('whole')).execute();
  const billedWhole = new Set(whole.map(({ agreement_id }) => agreement_id));
  const held = await billings.where('timesheet_id', 'in', open).execute();
  const billed = new Set(held.map(({ agreement_id, timesheet_id }) => `${agreement_id} ${timesheet_id}`));
  const bookings = await toBookings(
    context,
    totals.filter(({ invoiced }) => invoiced === 0),
  );
  const booked = groupBy(
    bookings.filter((one) => !billed.has(`${agreementIdOf(one)} ${one.timesheet.id}`)),
    agreementIdOf,
  );
  return (id, until) => (billedWhole.has(id) ? [] : [...(booked.get(id) ?? []).map(timeOf), ...ahead(id, until)]);
}
