import { sql } from 'kysely';
import { groupBy } from '../../../domain/group-by.ts';
import { sumOf } from '../../../domain/money.ts';
import { lastTwelveMonths } from '../../../domain/periods.ts';
import { InvoiceStatus, openStages } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';

/** By customer, the days late that their page shows: the mean of what they settled in twelve months and of what is overdue. */
export async function usualDelays({ store, today }: Context): Promise<Map<number, number>> {
  const { start, end } = lastTwelveMonths(today);
  const paidOn = sql`coalesce(settled_on, ${today})`;
  const days =
    store.transaction.engine === 'sqlite'
      ? sql`julianday(${paidOn}) - julianday(due_date)`
      : sql`cast(${paidOn} as date) - cast(due_date as date)`;
  const totals = store
    .from('invoices')
    .select(['customer_id', sql<number>`cast(sum(${days}) as bigint)`.as('days'), sql<number>`count(*)`.as('count')])
    // An expression, so that the index of the dates is used and not that of the customers.
    .groupBy([sql`customer_id + 0`, 'customer_id']);
  const settled = totals
    .where('settled_on', '>=', start)
    .where('settled_on', '<=', end)
    .where(sql`stage + 0`, '=', InvoiceStatus.paid)
    .where('paid_minor', '>', 0);
  const overdue = totals.where('stage', 'in', openStages).where('due_date', '<', today);
  const rows = [...(await settled.execute()), ...(await overdue.execute())];
  return new Map(
    [...groupBy(rows, ({ customer_id }) => customer_id)].map(([id, own]) => [
      id,
      Math.round(sumOf(own, 'days') / sumOf(own, 'count')),
    ]),
  );
}
