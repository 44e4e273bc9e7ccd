import { type RawBuilder, sql } from 'kysely';
import { usualDelay } from '../../../domain/forecast/flows.ts';
import { lastTwelveMonths } from '../../../domain/periods.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';

/** The days from an invoice's due date to another day. */
export function daysLateOn({ store }: Context, day: RawBuilder<unknown>): RawBuilder<number> {
  return store.transaction.engine === 'sqlite'
    ? sql`julianday(${day}) - julianday(due_date)`
    : sql`cast(${day} as date) - cast(due_date as date)`;
}

/** By customer, the days late that their page shows: the mean of what they settled in twelve months and of what is overdue. */
export async function usualDelays(
  context: Context,
  open: readonly { readonly customer_id: number; readonly days_late: number }[],
): Promise<(customerId: number) => number> {
  const { start, end } = lastTwelveMonths(context.today);
  const settled = await context.store
    .from('invoices')
    .select([
      'customer_id',
      sql<number>`cast(sum(${daysLateOn(context, sql`settled_on`)}) as bigint)`.as('days'),
      sql<number>`count(*)`.as('count'),
    ])
    .where('settled_on', '>=', start)
    .where('settled_on', '<=', end)
    // Expressions keep SQLite on the index of the dates, which holds all that is read.
    .where(sql`stage + 0`, '=', InvoiceStatus.paid)
    .where('paid_minor', '>', 0)
    .groupBy([sql`customer_id + 0`, 'customer_id'])
    .execute();
  const totals = new Map(settled.map((total) => [total.customer_id, total]));
  for (const { customer_id, days_late } of open) {
    if (days_late <= 0) continue;
    const { days = 0, count = 0 } = totals.get(customer_id) ?? {};
    totals.set(customer_id, { customer_id, days: days + days_late, count: count + 1 });
  }
  return (customerId) => {
    const total = totals.get(customerId);
    return total ? usualDelay(total) : 0;
  };
}
