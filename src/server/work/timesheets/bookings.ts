import { sql } from 'kysely';
import { dayIn, type Month } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { sum } from '../../../domain/money.ts';
import { type Billable, type Booked, costOf, isSold, timeBillables } from '../../../domain/sales/billables.ts';
import type { TimesheetStatus } from '../../../domain/statuses.ts';
import type { Context } from '../../core/context.ts';
import { whereGiven } from '../../core/listing.ts';
import { bit } from '../../db/columns.ts';
import type { Row } from '../../tables.ts';
import { type StoredService, toService } from '../agreements/deal.ts';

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
  readonly status?: TimesheetStatus;
  /** Months to read day by day. A service whose rate changes always is. */
  readonly inDetail?: readonly Month[];
}

/** In the order of their timesheets, then of their services. */
export async function bookingsOf({ store }: Context, scope: Scope): Promise<Booking[]> {
  const { timesheetId, agreementIds, month, after, until, isInvoiced, status, inDetail = [] } = scope;
  const changes = sql<boolean>`service_id in ${store.from('rate_changes').select('service_id')}`;
  const isDetailed = sql.join([changes, ...inDetail.map((one) => sql`month = ${one}`)], sql` or `);
  const rows = await whereGiven(store.from('timesheets'), {
    month,
    status,
    customer_id: scope.customerId,
    invoiced: bit(isInvoiced),
  })
    .innerJoin('timesheet_entries', 'timesheet_entries.timesheet_id', 'timesheets.id')
    .$if(timesheetId !== undefined, (query) => query.where('timesheets.id', '=', timesheetId ?? 0))
    .$if(agreementIds !== undefined, (query) => query.where('agreement_id', 'in', agreementIds ?? []))
    .$if(after !== undefined, (query) => query.where('month', '>', after ?? ''))
    .$if(until !== undefined, (query) => query.where('month', '<=', until ?? ''))
    .select(['timesheet_id', 'service_id', 'month', 'consultant_id'])
    .select([
      sql<number>`case when ${isDetailed} then day_of_month else 1 end`.as('day'),
      sql<number>`case when ${changes} then 1 else 0 end`.as('changes'),
      sql<number>`cast(sum(day_micro) as bigint)`.as('micro'),
    ])
    .groupBy(sql`1, 2, 3, 4, 5, 6`)
    .orderBy(sql`1, 2`)
    .execute();
  const services = new Map(
    await Promise.all(
      [...groupBy(rows, ({ service_id }) => service_id)].map(async ([id, [{ changes }]]) => {
        const rates = changes ? await store.parts('rate_changes', 'service_id', id) : [];
        const inOrder = rates.toSorted((a, b) => (a.from_date < b.from_date ? -1 : 1));
        return [id, toService(await store.get('services', id), inOrder)] as const;
      }),
    ),
  );
  return [...groupBy(rows, (row) => `${row.timesheet_id} ${row.service_id}`).values()].flatMap((own) => {
    const [{ timesheet_id: id, service_id, month, consultant_id: consultantId }] = own;
    const booked = own.map(({ day, micro }) => ({ day: dayIn(month, day), micro }));
    const service = services.get(service_id);
    return service ? { timesheet: { id, month, consultantId }, service, booked } : [];
  });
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
  return service.unit === 'day' ? sum(booked.map(({ micro }) => micro)) : 0;
}

/** What its time costs, in its agreement's purchase currency. */
export async function purchaseOf(
  { store }: Context,
  booking: Booking,
): Promise<{ minor: Minor; currency: Row<'currencies'> }> {
  const { purchase_currency_id, currency_id } = await store.get('agreements', agreementIdOf(booking));
  const currency = await store.get('currencies', purchase_currency_id ?? currency_id);
  return { currency, minor: costOf(booking.service, booking.booked, currency.decimals) };
}
