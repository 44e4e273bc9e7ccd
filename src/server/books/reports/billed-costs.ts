import type { Month } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { share, sum } from '../../../domain/money.ts';
import { scopeOf } from '../../../domain/purchases/bill-check.ts';
import type { Context } from '../../core/context.ts';
import { forDays } from '../../purchases/bills/check.ts';
import type { Row } from '../../tables.ts';
import type { Home } from './home.ts';

type Bill = Row<'bills'>;

/** Some of a month's time, and what its purchase prices make it cost. */
export interface Costed {
  readonly supplier_id: number | null;
  readonly agreement_id: number;
  readonly month: Month;
  readonly costMinor: Minor;
}

export interface BilledCosts<Part> {
  /** In the default currency, before tax and with it. */
  readonly shares: ReadonlyMap<Part, { readonly costMinor: Minor; readonly owedMinor: Minor }>;
  /** Those that are for none of this time. */
  readonly others: readonly Bill[];
}

/** A supplier's bills take the place of the purchase prices, shared as those were. */
export async function billedCosts<Part extends Costed>(
  context: Context,
  home: Home,
  parts: readonly Part[],
  bills: readonly Bill[],
): Promise<BilledCosts<Part>> {
  const byMonth = groupBy(await forDays(context, bills), (bill) => `${bill.supplier_id} ${bill.month}`);
  const keyOf = ({
    supplier_id,
    agreement_id,
    month,
  }: Pick<Bill, 'agreement_id' | 'month'> & Pick<Costed, 'supplier_id'>): string =>
    `${supplier_id} ${month} ${scopeOf(agreement_id, byMonth.get(`${supplier_id} ${month}`) ?? [])}`;
  const partsOf = groupBy(byMonth.size > 0 ? parts.filter(({ costMinor }) => costMinor > 0) : [], keyOf);
  const shares = new Map<Part, { costMinor: Minor; owedMinor: Minor }>();
  const shared = new Set<Bill>();
  for (const [key, own] of groupBy([...byMonth.values()].flat(), keyOf)) {
    const among = partsOf.get(key);
    if (!among) continue;
    const [net = [], total = []] = (['net_minor', 'total_minor'] as const).map((column) =>
      share(
        sum(own.map((bill) => home.convert(bill[column], bill))),
        among.map(({ costMinor }) => costMinor),
      ),
    );
    for (const [index, part] of among.entries())
      shares.set(part, { costMinor: net[index] ?? 0, owedMinor: total[index] ?? 0 });
    for (const bill of own) shared.add(bill);
  }
  return { shares, others: bills.filter((bill) => !shared.has(bill)) };
}
