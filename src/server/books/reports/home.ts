import type { Option } from '../../../api/core/shapes.ts';
import { convert, type Decimal, type Minor, toMajor } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { toOption } from '../../core/record-options.ts';
import { defaultCurrency, exchangeOf } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';

/** The currency of a document and the rate that it stored. */
export interface Rated {
  readonly currency_id: number;
  readonly exchange_rate: Decimal;
}

/** The default currency, which every report is in. It converts thousands of amounts with no further query. */
export interface Home {
  readonly id: number;
  readonly currency: Row<'currencies'>;
  readonly option: Option;
  /** Any of the company's currencies. */
  currencyOf(id: number): Row<'currencies'>;
  major(amountMinor: Minor): number;
  /** At today's rate, unless one is given. */
  worth(amountMinor: Minor, currencyId: number, rate?: Decimal): Minor;
  convert(amountMinor: Minor, from: Rated): Minor;
}

export async function loadHome(context: Context): Promise<Home> {
  const currencies = await context.store.rows('currencies', {});
  const home = currencies.find((currency) => currency.is_default) ?? (await defaultCurrency(context));
  const byId = new Map(currencies.map((currency) => [currency.id, currency]));
  const currencyOf: Home['currencyOf'] = (id) => byId.get(id) ?? home;
  const worth: Home['worth'] = (amountMinor, id, rate) =>
    id === home.id ? amountMinor : convert(amountMinor, exchangeOf(currencyOf(id), rate), exchangeOf(home));
  return {
    id: home.id,
    currency: home,
    option: toOption('currencies', home),
    currencyOf,
    major: (amountMinor) => toMajor(amountMinor, home.decimals),
    worth,
    convert: (amountMinor, { currency_id, exchange_rate }) => worth(amountMinor, currency_id, exchange_rate),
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
