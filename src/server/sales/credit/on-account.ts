import type { Parsed } from '../../../api/index.ts';
import type { Minor } from '../../../domain/money.ts';
import { invalidField, type Problem, refused } from '../../../domain/problem.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { correctionRuleText } from '../../../i18n/sales/correction-rules.ts';
import { creditRuleText, creditText } from '../../../i18n/sales/credit.ts';
import { translator } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import { chooseContact, chooseCurrency } from '../../reference/choices.ts';
import { amountIn, showAmount } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { type RevenueFields, storeRevenue } from '../revenues/store.ts';
import { leftOf } from './available.ts';
import { includedVat } from './included-vat.ts';
import { usedProblem } from './uses.ts';

type Revenue = Row<'revenues'>;

/** What stands on money received on account, and so keeps it from going. */
async function whyKept(context: Context, { id }: Revenue): Promise<Problem | undefined> {
  const used = await usedProblem(context, await context.store.parts('credit_uses', 'from_revenue_id', id));
  if (used) return used;
  const refunds = await context.store.parts('revenues', 'refund_of_id', id);
  return refunds.length > 0 ? refused('refunded', creditRuleText.refunded) : undefined;
}

/** Before money on account is deleted, or goes to an invoice, a customer or a currency of another. */
export async function release(context: Context, receipt: Revenue): Promise<void> {
  const problem = await whyKept(context, receipt);
  if (problem) throw problem;
  for (const undone of await context.store.parts('credit_uses', 'from_revenue_id', receipt.id))
    await context.store.remove('credit_uses', undone);
}

/** That of the customer's last invoice, or else of their last agreement. */
async function usualCategoryOf({ store }: Context, customerId: number): Promise<number | undefined> {
  const invoiced = store.from('invoices').select('category_id as id').where('customer_id', '=', customerId);
  const agreed = store.from('agreements').select('customer_category_id as id').where('customer_id', '=', customerId);
  const last =
    (await invoiced.orderBy('invoices.id', 'desc').limit(1).executeTakeFirst()) ??
    (await agreed.orderBy('agreements.id', 'desc').limit(1).executeTakeFirst());
  return last?.id;
}

function checkRefund(amountMinor: Minor, leftMinor: Minor, currency: Row<'currencies'>): void {
  if (amountMinor > leftMinor)
    throw refused('refund-too-large', creditRuleText.refundTooLarge({ amount: showAmount(leftMinor, currency) }));
}

function headingOf({ company }: Context): string {
  return translator(company.language)(creditText.onAccount);
}

/** Records money that has no invoice, or changes `row` into that, or changes a refund of some. */
export async function saveOnAccount(context: Context, fields: RevenueFields, row?: Revenue): Promise<Revenue> {
  const customer = await chooseContact(context, 'customer', fields.customer, { current: row?.customer_id });
  const currency = await chooseCurrency(context, fields.currency, {
    current: row?.currency_id,
    usual: customer.currency_id,
  });
  const kept = row?.currency_id === currency.id ? row.amount_minor : undefined;
  const amountMinor = fields.amount === undefined ? kept : amountIn(currency, 'amount', fields.amount);
  if (amountMinor === undefined) throw invalidField('amount', validationText.required);
  const changesHands = row !== undefined && (row.customer_id !== customer.id || row.currency_id !== currency.id);

  if (row && row.amount_minor < 0) {
    if (changesHands || row.refund_of_id === null) throw refused('refund-stays', creditRuleText.refundStays);
    if (amountMinor >= 0) throw invalidField('amount', correctionRuleText.refundIsNegative);
    checkRefund(-amountMinor, (await leftOf(context, row.refund_of_id)) - row.amount_minor, currency);
  } else if (amountMinor <= 0) throw invalidField('amount', validationText.notPositive);
  else if (row && changesHands) await release(context, row);
  else if (row?.invoice_id === null && row.amount_minor - amountMinor > (await leftOf(context, row.id)))
    throw await whyKept(context, row);

  const purpose = {
    invoice_id: null,
    refund_of_id: row?.refund_of_id ?? null,
    customer_id: customer.id,
    currency_id: currency.id,
    amount_minor: amountMinor,
    ...(amountMinor > 0 && (await includedVat(context, customer, fields.tax, row))),
    usualCategoryId: await usualCategoryOf(context, customer.id),
    heading: headingOf(context),
  };
  return storeRevenue(context, fields, purpose, row);
}

/** Pays back what is left of money on account, or some of it, as a negative revenue. */
export async function refundOnAccount(context: Context, input: Parsed<'credit.refund'>): Promise<Revenue> {
  const { id, amount, accountAmount, ...fields } = input;
  const receipt = await find(context, 'revenues', id);
  if (receipt.invoice_id !== null || receipt.amount_minor < 0)
    throw refused('not-on-account', creditRuleText.notOnAccount);
  const currency = await context.store.get('currencies', receipt.currency_id);
  const leftMinor = await leftOf(context, receipt.id);
  // With nothing left and no amount given, the smallest one gets the refusal that explains why.
  const amountMinor = amount === undefined ? Math.max(leftMinor, 1) : amountIn(currency, 'amount', amount);
  checkRefund(amountMinor, leftMinor, currency);
  const purpose = {
    invoice_id: null,
    refund_of_id: receipt.id,
    customer_id: receipt.customer_id,
    currency_id: currency.id,
    amount_minor: -amountMinor,
    usualCategoryId: receipt.category_id,
    heading: headingOf(context),
  };
  return storeRevenue(context, { ...fields, accountAmount: accountAmount && `-${accountAmount}` }, purpose, undefined);
}
