import type { Day } from '../../../domain/calendar.ts';
import { latest } from '../../../domain/calendar.ts';
import type { Decimal, Minor } from '../../../domain/money.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { drawOn } from '../../../domain/sales/credit.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { creditRuleText } from '../../../i18n/sales/credit.ts';
import { quoteRuleText } from '../../../i18n/sales/quote-rules.ts';
import type { Context } from '../../core/context.ts';
import { amountIn, showAmount } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { takeRemainderBack } from '../corrections/write-offs.ts';
import { recordEvent } from '../invoices/history.ts';
import { checkStands, settle } from '../invoices/settlement.ts';
import { resettle } from '../revenues/resettle.ts';
import { creditIn, creditsOf, type Source } from './available.ts';
import { standingUses, totalOf } from './uses.ts';

type Invoice = Row<'invoices'>;

/** A negative amount gives the credit back to its source. */
async function move(
  context: Context,
  invoice: Invoice,
  { from_invoice_id, from_revenue_id }: Source,
  amount_minor: Minor,
  date = context.today,
): Promise<void> {
  const { store } = context;
  await store.insert('credit_uses', { invoice_id: invoice.id, from_invoice_id, from_revenue_id, date, amount_minor });
  if (from_invoice_id === null) return;
  const amount = showAmount(Math.abs(amount_minor), await store.get('currencies', invoice.currency_id));
  const event = amount_minor > 0 ? 'credit-given' : 'credit-returned';
  await recordEvent(context, await settle(context, from_invoice_id), event, `${amount} (${invoice.number})`, date);
}

/** The first day from which both the money and the debt have been there. Only money on account knows its day. */
async function firstDayFor({ store, today }: Context, invoice: Invoice, { from_revenue_id: id }: Source): Promise<Day> {
  if (id === null) return today;
  const reopenings = [
    ...(await store.parts('revenues', 'invoice_id', invoice.id)),
    ...(await store.parts('write_offs', 'invoice_id', invoice.id)),
    ...(await store.parts('credit_uses', 'invoice_id', invoice.id)),
    ...(await store.parts('credit_uses', 'from_revenue_id', id)),
  ].filter(({ amount_minor }) => amount_minor < 0);
  return latest(invoice.issue_date, (await store.get('revenues', id)).date, ...reopenings.map(({ date }) => date));
}

/** Pays an invoice with its customer's credit in the same currency. */
export async function applyCredit(
  context: Context,
  invoice: Invoice,
  stated: Decimal | undefined,
  date = context.today,
): Promise<Invoice> {
  const { store, today } = context;
  if (date > today) throw invalidField('date', quoteRuleText.futureAnswer);
  const { number, due_minor } = invoice;
  checkStands(invoice);
  const currency = await store.get('currencies', invoice.currency_id);
  const statedMinor = stated === undefined ? undefined : amountIn(currency, 'amount', stated);
  if (statedMinor !== undefined && statedMinor > due_minor)
    throw refused('overpayment', creditRuleText.aboveDue({ number, due: showAmount(due_minor, currency) }));
  if (due_minor === 0) {
    context.notify('unchanged', creditRuleText.nothingDue({ number }));
    return invoice;
  }
  const { name } = await store.get('contacts', invoice.customer_id);
  const credits = (await creditsOf(context, invoice.customer_id)).filter((one) => one.currency_id === currency.id);
  const heldMinor = creditIn(credits, currency.id);
  if (heldMinor === 0) throw refused('no-credit', creditRuleText.noCredit({ name, code: currency.code }));
  const amountMinor = statedMinor ?? Math.min(due_minor, heldMinor);
  if (amountMinor > heldMinor)
    throw refused('credit-too-small', creditRuleText.aboveCredit({ name, amount: showAmount(heldMinor, currency) }));

  for (const [{ source }, minor] of drawOn(credits, amountMinor)) {
    const first = date < today ? await firstDayFor(context, invoice, source) : date;
    if (date < first) throw invalidField('date', validationText.before({ day: first }));
    await move(context, invoice, source, minor, date);
  }
  const settled = await settle(context, invoice.id);
  await recordEvent(context, settled, 'credit-applied', showAmount(amountMinor, currency), date);
  return settled;
}

/** Gives back all the credit that an invoice took, by negative uses of today. */
export async function undoApplied(context: Context, invoice: Invoice): Promise<Invoice> {
  const { store, today } = context;
  const uses = standingUses(await store.parts('credit_uses', 'invoice_id', invoice.id));
  if (uses.length === 0) {
    context.notify('unchanged', creditRuleText.nothingApplied(invoice));
    return invoice;
  }
  const date = latest(today, ...uses.map((use) => use.date));
  for (const use of uses) await move(context, invoice, use, -use.amount_minor, date);
  await takeRemainderBack(context, invoice, date);
  const settled = await resettle(context, invoice.id, date);
  const amount = showAmount(totalOf(uses), await store.get('currencies', invoice.currency_id));
  await recordEvent(context, settled, 'credit-unapplied', amount, date);
  return settled;
}
