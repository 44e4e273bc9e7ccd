import { sql } from 'kysely';
import { dayIn, type Month } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { type Minor, sumOf } from '../../../domain/money.ts';
import { type Billable, type Booked, costOf, isSold, timeBillables } from '../../../domain/sales/billables.ts';
import type { TimesheetStatus } from '../../../domain/statuses.ts';
import { inBatches } from '../../core/batches.ts';
import type { Context } from '../../core/context.ts';
import { whereGiven } from '../../core/listing.ts';
import type { Query } from '../../core/store.ts';
import { bit } from '../../db/columns.ts';
import type { Row } from '../../tables.ts';
import { purchaseCurrencyOf } from '../agreements/deal.ts';
import { type StoredService, servicesWithRates } from '../agreements/rated-services.ts';

/** What one timesheet holds on one service. */
export interface Booking {
  readonly timesheet: { readonly id: number; readonly month: Month; readonly consultantId: number };
  readonly service: StoredService;
  /** Day by day where that matters, and otherwise all on the first of the month. */
  readonly booked: readonly Booked[];
}

interface Scope {
  readonly timesheetId?: number;
  readonly customerId?: number;
  readonly agreementIds?: readonly number[] | undefined;
  readonly month?: Month;
  readonly after?: Month;
  readonly until?: Month;
  readonly isInvoiced?: boolean;
  /** Any that is not invoiced, and any other that is after this month. */
  readonly openOrAfter?: Month;
  readonly status?: TimesheetStatus;
  /** Months to read day by day. A service whose rate changes always is. */
  readonly inDetail?: readonly Month[];
}

export type Total = Pick<Row<'timesheets'>, 'month' | 'status' | 'consultant_id' | 'invoiced'> &
  Record<'timesheet_id' | 'service_id' | 'micro', number>;

function timesheetsIn({ store }: Context, scope: Scope): Query<'timesheets'> {
  const { timesheetId: id, customerId: customer_id, month, after, until, isInvoiced, openOrAfter, status } = scope;
  return whereGiven(store.from('timesheets'), { id, month, status, customer_id, invoiced: bit(isInvoiced) })
    .$if(after !== undefined, (query) => query.where('month', '>', after ?? ''))
    .$if(until !== undefined, (query) => query.where('month', '<=', until ?? ''))
    .$if(openOrAfter !== undefined, (query) =>
      query.where((eb) => eb('invoiced', '=', 0).or('month', '>', openOrAfter ?? '')),
    );
}

/** What each timesheet books on each service, in their order. Added up before the join, the days need no sorting. */
export function totalsBooked(context: Context, scope: Scope): Promise<Total[]> {
  const timesheets = timesheetsIn(context, scope);
  const totals = context.store
    .from('timesheet_entries')
    .where('timesheet_id', 'in', timesheets.select('id'))
    .$if(scope.agreementIds !== undefined, (query) => query.where('agreement_id', 'in', scope.agreementIds ?? []))
    .select(['timesheet_id', 'service_id', sql<number>`cast(sum(day_micro) as bigint)`.as('micro')])
    .groupBy(sql`1, 2`);
  return timesheets
    .innerJoin(totals.as('totals'), 'timesheet_id', 'timesheets.id')
    .select(['timesheet_id', 'service_id', 'micro', 'month', 'status', 'consultant_id', 'invoiced'])
    .orderBy(sql`1, 2`)
    .execute();
}

/** In the order of their timesheets, then of their services. */
export async function bookingsOf(context: Context, scope: Scope): Promise<Booking[]> {
  return toBookings(context, await totalsBooked(context, scope), scope.inDetail);
}

export async function toBookings(
  context: Context,
  totals: readonly Total[],
  inDetail: Scope['inDetail'] = [],
): Promise<Booking[]> {
  const services = await servicesWithRates(
    context,
    totals.map(({ service_id }) => service_id),
  );
  const isDetailed = ({ month, service_id }: Total): boolean =>
    Boolean(services.get(service_id)?.changes.length) || inDetail.includes(month);
  const days = await daysOf(context, totals.filter(isDetailed));
  return totals.flatMap((total) => {
    const { timesheet_id: id, service_id, month, consultant_id: consultantId, micro } = total;
    const service = services.get(service_id);
    const booked = isDetailed(total) ? days(total) : [{ day: dayIn(month, 1), micro }];
    return service ? { timesheet: { id, month, consultantId }, service, booked } : [];
  });
}

async function daysOf({ store }: Context, totals: readonly Total[]): Promise<(total: Total) => Booked[]> {
  const keyOf = (one: Pick<Total, 'timesheet_id' | 'service_id'>): string => `${one.timesheet_id} ${one.service_id}`;
  const entries = await Promise.all(
    inBatches([...new Set(totals.map(({ timesheet_id }) => timesheet_id))]).map((ids) =>
      store
        .from('timesheet_entries')
        .select(['timesheet_id', 'service_id', 'day_of_month', 'day_micro'])
        .where('timesheet_id', 'in', ids)
        .orderBy(sql`1, 2, 3`)
        .execute(),
    ),
  );
  const own = groupBy(entries.flat(), keyOf);
  return (total) =>
    own.get(keyOf(total))?.map((one) => ({ day: dayIn(total.month, one.day_of_month), micro: one.day_micro })) ?? [];
}

export function agreementIdOf({ service }: Booking): number {
  return service.row.agreement_id;
}

export function sells({ service, booked }: Booking): boolean {
  return booked.some(({ day }) => isSold(service, day));
}

export function billablesOf({ service, timesheet, booked }: Booking, decimals: number): Billable[] {
  return timeBillables(service, timesheet, booked, decimals);
}

/** In millionths. Hours and units are no days worked. */
export function daysWorked({ service, booked }: Booking): number {
  return service.unit === 'day' ? sumOf(booked, 'micro') : 0;
}

/** What its time costs, in its agreement's purchase currency. */
export async function purchaseOf(
  { store }: Context,
  booking: Booking,
): Promise<{ minor: Minor; currency: Row<'currencies'> }> {
  const agreement = await store.get('agreements', agreementIdOf(booking));
  const currency = await store.get('currencies', purchaseCurrencyOf(agreement));
  return { currency, minor: costOf(booking.service, booking.booked, currency.decimals) };
}
