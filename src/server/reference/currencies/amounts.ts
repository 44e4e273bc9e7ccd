import { type CurrencyFormat, formatMoney } from '../../../domain/display.ts';
import { convert, type Decimal, type Exchange, type Minor, toFixed, toMinor } from '../../../domain/money.ts';
import { inField } from '../../../domain/problem.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';

type Currency = Row<'currencies'>;

export async function defaultCurrency({ store }: Context): Promise<Currency> {
  const [currency] = await store.rows('currencies', { is_default: 1 });
  if (!currency) throw new Error(`Company ${store.scope.companyId} has no default currency`);
  return currency;
}

export function formatOf(currency: Currency): CurrencyFormat & { code: string } {
  return {
    code: currency.code,
    precision: currency.decimals,
    symbol: currency.symbol,
    symbolPosition: currency.symbol_position,
    decimalMark: currency.decimal_mark,
    thousandSeparator: currency.thousand_separator,
  };
}

/** For a message or a history line. */
export function showAmount(amountMinor: Minor, currency: Currency): string {
  return formatMoney(toFixed(amountMinor, currency.decimals), formatOf(currency));
}

/** An amount from a request, which may not be finer than its currency. */
export function amountIn(currency: Currency, field: string, amount: Decimal): Minor {
  return inField(field, () => toMinor(amount, currency.decimals));
}

export function exchangeOf(currency: Currency, rate: Decimal = currency.rate): Exchange {
  return { precision: currency.decimals, rate };
}

/** In the default currency, at today's rate or at the one that a document stored. */
export async function toHome(
  context: Context,
  amountMinor: Minor,
  currency: Currency,
  rate: Decimal = currency.rate,
): Promise<Minor> {
  if (currency.is_default) return amountMinor;
  return convert(amountMinor, exchangeOf(currency, rate), exchangeOf(await defaultCurrency(context)));
}
