import type { Trend } from '../../../api/areas/books/figures.ts';
import type { CurrencyTotal } from '../../../api/core/shapes.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { type Minor, sumOf, toMajor } from '../../../domain/money.ts';
import { lastTwelveMonths, monthsOf } from '../../../domain/periods.ts';
import type { Context } from '../../core/context.ts';
import { toOption } from '../../core/record-options.ts';
import { type MonthAmount, monthly } from '../reports/grouping.ts';
import { loadHome } from '../reports/home.ts';

export interface Amount {
  readonly currency_id: number;
  readonly minor: Minor;
}

/** A currency that comes to nothing is left out. */
export async function totalsOf({ store }: Context, amounts: readonly Amount[]): Promise<CurrencyTotal[]> {
  const groups = [...groupBy(amounts, ({ currency_id }) => currency_id)].sort(([a], [b]) => a - b);
  const totals = groups.map(async ([id, own]) => {
    const currency = await store.get('currencies', id);
    return { currency: toOption('currencies', currency), amount: toMajor(sumOf(own, 'minor'), currency.decimals) };
  });
  return (await Promise.all(totals)).filter(({ amount }) => amount !== 0);
}

export async function trendOf(context: Context, amounts: readonly MonthAmount[]): Promise<Trend> {
  const home = await loadHome(context);
  return { currency: home.option, ...monthly(home, monthsOf(lastTwelveMonths(context.today)), amounts) };
}
