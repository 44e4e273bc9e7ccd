import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { groupBy } from '../../../domain/group-by.ts';
import { sumOf } from '../../../domain/money.ts';
import { lastTwelveMonths } from '../../../domain/periods.ts';
import { InvoiceStatus, openStages } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import type { Tables } from '../../tables.ts';

type Lateness = Record<'customer_id' | 'days' | 'count', number>;

/** By customer, the days late that their page shows: the mean of what they settled in twelve months and of what is overdue. */
export async function usualDelays({ store, today }: Context): Promise<Map<number, number>> {
  const { start, end } = lastTwelveMonths(today);
  const lateBy = (day: RawBuilder<unknown>): RawBuilder<unknown> =>
    store.transaction.engine === 'sqlite'
      ? sql`julianday(${day}) - julianday(due_date)`
      : sql`cast(${day} as date) - cast(due_date as date)`;
  const totalsTo = (day: RawBuilder<unknown>): SelectQueryBuilder<Tables, 'invoices', Lateness> =>
    store
      .from('invoices')
      .select([
        'customer_id',
        sql<number>`cast(sum(${lateBy(day)}) as bigint)`.as('days'),
        sql<number>`count(*)`.as('count'),
      ])
      // Expressions keep SQLite on the index of the dates, which holds all that is read.
      .groupBy([sql`customer_id + 0`, 'customer_id']);
  const settled = totalsTo(sql`settled_on`)
    .where('settled_on', '>=', start)
    .where('settled_on', '<=', end)
    .where(sql`stage + 0`, '=', InvoiceStatus.paid)
    .where('paid_minor', '>', 0);
  const overdue = totalsTo(sql.lit(today)).where('stage', 'in', openStages).where('due_date', '<', today);
  const rows = [...(await settled.execute()), ...(await overdue.execute())];
  return new Map(
    [...groupBy(rows, ({ customer_id }) => customer_id)].map(([id, own]) => [
      id,
      Math.round(sumOf(own, 'days') / sumOf(own, 'count')),
    ]),
  );
}
