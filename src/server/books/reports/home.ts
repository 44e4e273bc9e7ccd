import type { Option } from '../../../api/core/shapes.ts';
import { convert, type Decimal, type Minor, toMajor } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { toOption } from '../../core/lookup.ts';
import { defaultCurrency, exchangeOf } from '../../reference/currencies/amounts.ts';

/** The currency of a document and the rate that it stored. */
export interface Rated {
  readonly currency_id: number;
  readonly exchange_rate: Decimal;
}

/** The default currency, which every report is in. It converts thousands of amounts with no further query. */
export interface Home {
  readonly id: number;
  readonly option: Option;
  major(amountMinor: Minor): number;
  convert(amountMinor: Minor, from: Rated): Minor;
}

export async function loadHome(context: Context): Promise<Home> {
  const currencies = await context.store.from('currencies').selectAll().execute();
  const home = currencies.find((currency) => currency.is_default) ?? (await defaultCurrency(context));
  return {
    id: home.id,
    option: toOption('currencies', home),
    major: (amountMinor) => toMajor(amountMinor, home.decimals),
    convert: (amountMinor, { currency_id, exchange_rate }) => {
      const currency = currencies.find(({ id }) => id === currency_id) ?? home;
      if (currency === home) return amountMinor;
      return convert(amountMinor, exchangeOf(currency, exchange_rate), exchangeOf(home));
    },
  };
}

/** Converts the running total, so that the first parts, however many, add up to the conversion of their sum. */
export function convertParts(home: Home, parts: readonly Minor[], from: Rated): Minor[] {
  let [own, converted] = [0, 0];
  return parts.map((part) => {
    const before = converted;
    own += part;
    converted = home.convert(own, from);
    return converted - before;
  });
}
