import { isBeyondRate } from '../../../domain/exchange-gap.ts';
import { convert, type Decimal, exact, type Minor, prorate, toFixed } from '../../../domain/money.ts';
import { invalidField } from '../../../domain/problem.ts';
import { referenceText } from '../../../i18n/reference/rules.ts';
import type { Context } from '../../core/context.ts';
import { amountIn, exchangeOf, showAmount, toHome } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';

export interface Booked {
  /** In the account's currency. */
  readonly account_minor: Minor;
  /** In the default currency. */
  readonly home_minor: Minor;
}

export interface Booking {
  readonly amountMinor: Minor;
  readonly currency: Row<'currencies'>;
  readonly account: Row<'accounts'>;
  /** What the bank booked, if the request says, and the field that says it. */
  readonly stated: readonly [field: string, amount: Decimal | null | undefined];
  /** Whether the request is a record sent back with its version, where a figure may be there only because it was read. */
  readonly isSentBack?: boolean;
  /** The movement as it is stored, when it is being changed. */
  readonly before?:
    | (Booked & { readonly amount_minor: Minor; readonly currency_id: number; readonly account_id: number })
    | undefined;
}

/** A movement keeps the rates of its own day: only a new one, or one that changes currency, takes today's. */
export async function bookedAmounts(
  context: Context,
  { amountMinor, currency, account, stated: [field, stated], isSentBack, before }: Booking,
): Promise<Booked> {
  const { store } = context;
  const accountCurrency = await store.get('currencies', account.currency_id);
  const hasSameCurrencies =
    before?.currency_id === currency.id &&
    (await store.get('accounts', before.account_id)).currency_id === accountCurrency.id;
  const kept = hasSameCurrencies ? before : undefined;
  // The stored figure says nothing new, and may be in another account's currency, unless it was typed for this pair.
  const isTyped = kept !== undefined && accountCurrency.id !== currency.id && !isSentBack;
  const isEcho = before && stated && !isTyped && (await isAsStored(context, stated, before));
  const statedMinor = !stated || isEcho ? undefined : amountIn(accountCurrency, field, stated);
  let accountMinor = amountMinor;
  if (accountCurrency.id === currency.id) {
    if (statedMinor !== undefined && statedMinor !== amountMinor) throw invalidField(field, referenceText.sameCurrency);
  } else if (statedMinor !== undefined) {
    if (Math.sign(statedMinor) !== Math.sign(amountMinor)) throw invalidField(field, referenceText.sameSign);
    accountMinor = statedMinor;
    const worthMinor = convert(amountMinor, exchangeOf(currency), exchangeOf(accountCurrency));
    if (isBeyondRate(statedMinor, worthMinor)) {
      const [booked = '', worth = ''] = [statedMinor, worthMinor].map((minor) =>
        showAmount(Math.abs(minor), accountCurrency),
      );
      const amount = showAmount(Math.abs(amountMinor), currency);
      context.notify('far-from-rate', referenceText.farFromRate({ amount, booked, worth }));
    }
  } else {
    accountMinor = kept
      ? prorate(kept.account_minor, amountMinor, kept.amount_minor)
      : convert(amountMinor, exchangeOf(currency), exchangeOf(accountCurrency));
    if (isEcho && kept && accountMinor !== kept.account_minor)
      context.notify('reconverted', referenceText.reconverted({ amount: showAmount(accountMinor, accountCurrency) }));
  }

  if (accountCurrency.is_default) return { account_minor: accountMinor, home_minor: accountMinor };
  const homeMinor = kept
    ? prorate(kept.home_minor, amountMinor, kept.amount_minor)
    : await toHome(context, amountMinor, currency);
  return { account_minor: accountMinor, home_minor: homeMinor };
}

async function isAsStored(
  { store }: Context,
  stated: Decimal,
  before: NonNullable<Booking['before']>,
): Promise<boolean> {
  const { currency_id } = await store.get('accounts', before.account_id);
  return exact(toFixed(before.account_minor, (await store.get('currencies', currency_id)).decimals)).eq(stated);
}
