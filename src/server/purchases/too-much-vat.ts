import { isFrance } from '../../domain/countries.ts';
import type { Minor } from '../../domain/money.ts';
import { vatWithin } from '../../domain/purchases/included-vat.ts';
import { ledgerRuleText } from '../../i18n/books/ledger.ts';
import type { Context } from '../core/context.ts';
import { defaultCurrency, showAmount } from '../reference/currencies/amounts.ts';

/** A receipt may round each of its lines, so a few cents are let through. */
const SLACK_MINOR = 5;

export async function warnOfTooMuchVat(
  context: Context,
  cost: {
    readonly amount_minor: Minor;
    readonly vat_minor: Minor;
    readonly currency_id?: number;
    readonly category_id?: number | null;
  },
): Promise<void> {
  const { store, notify } = context;
  const category =
    cost.vat_minor !== 0 && cost.category_id ? await store.get('categories', cost.category_id) : undefined;
  if (category && /^(1|4[2-4])/.test(category.account_code) && isFrance(context.company.country))
    notify('too-much-vat', ledgerRuleText.vatOnDebt(category));
  const rate = Math.max(...(await store.rows('taxes', {})).map((tax) => Number(tax.rate)), 0);
  if (rate === 0 || Math.abs(cost.vat_minor) <= vatWithin(Math.abs(cost.amount_minor), String(rate)) + SLACK_MINOR)
    return;
  const currency = cost.currency_id ? await store.get('currencies', cost.currency_id) : await defaultCurrency(context);
  notify(
    'too-much-vat',
    ledgerRuleText.tooMuchVat({
      rate,
      vat: showAmount(cost.vat_minor, currency),
      amount: showAmount(cost.amount_minor, currency),
    }),
  );
}
