import { sql } from 'kysely';
import { groupBy } from '../../../domain/group-by.ts';
import { type Minor, prorate, sum, sumOf } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';
import { payeeId } from '../../purchases/payments/settles.ts';
import type { Home } from './home.ts';
import type { Work } from './work.ts';

/**
 * By supplier, what foreign payments settled beyond what the bank paid for them. A debt goes at the rate at which it is
 * counted: its bill's, or else the mean one of the time that is owed in that currency.
 */
export async function exchangeGains(
  { store }: Context,
  home: Home,
  payments: Query<'payments'>,
  work: readonly Work[],
): Promise<{ supplierId: number; gainMinor: Minor }[]> {
  const foreign = await payments
    .select([sql<number>`${payeeId}`.as('supplierId'), 'bill_id', 'currency_id'])
    .select([sql<Minor>`sum(amount_minor)`.as('paid'), sql<Minor>`sum(home_minor)`.as('cash')])
    .where('currency_id', '!=', home.id)
    .groupBy(sql`1, 2, 3`)
    .execute();
  const owedIn = groupBy(
    work.filter((one) => one.foreign),
    (one) => `${one.supplier_id} ${one.foreign?.currencyId}`,
  );
  const gains = [];
  for (const { supplierId, bill_id, currency_id, paid, cash } of foreign) {
    const time = owedIn.get(`${supplierId} ${currency_id}`) ?? [];
    const owed = sum(time.map((one) => one.foreign?.owedMinor ?? 0));
    if (bill_id !== null)
      gains.push({ supplierId, gainMinor: home.convert(paid, await store.get('bills', bill_id)) - cash });
    else if (owed > 0) gains.push({ supplierId, gainMinor: prorate(sumOf(time, 'owedMinor'), paid, owed) - cash });
  }
  return gains;
}
