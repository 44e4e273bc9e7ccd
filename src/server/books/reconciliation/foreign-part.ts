import { isBeyondRate } from '../../../domain/exchange-gap.ts';
import { convert, type Minor } from '../../../domain/money.ts';
import { reconciliationRuleText } from '../../../i18n/books/reconciliation-rules.ts';
import { accountCurrency } from '../../bank/accounts/currency.ts';
import type { Context } from '../../core/context.ts';
import { exchangeOf, showAmount } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import type { Line } from './links.ts';

/** What a line pays of a document in another currency: all that is due, unless it falls short by more than a rate moves. */
export async function foreignPart(
  context: Context,
  line: Line,
  broughtMinor: Minor,
  { number, currency_id, due_minor }: Row<'invoices'> | Row<'bills'>,
): Promise<Minor> {
  const currency = await context.store.get('currencies', currency_id);
  const own = await accountCurrency(context, line.account_id);
  const [paid, due] = [convert(broughtMinor, exchangeOf(own), exchangeOf(currency)), Math.abs(due_minor)];
  if (paid >= due || !isBeyondRate(paid, due)) return due;
  const amounts = { paid: showAmount(paid, currency), due: showAmount(due, currency) };
  context.notify('foreign-part', reconciliationRuleText.foreignPart({ number, ...amounts }));
  return paid;
}
