import type { Minor } from '../../../domain/money.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { referenceText } from '../../../i18n/reference/rules.ts';
import { correctionRuleText } from '../../../i18n/sales/correction-rules.ts';
import { creditRuleText } from '../../../i18n/sales/credit.ts';
import { revenueRuleText } from '../../../i18n/sales/revenue-rules.ts';
import { book } from '../../bank/transactions/ledger.ts';
import type { Context } from '../../core/context.ts';
import { choose, find } from '../../core/lookup.ts';
import { contactFilter } from '../../reference/choices.ts';
import { amountIn, showAmount } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { release, saveOnAccount } from '../credit/on-account.ts';
import { recordEvent } from '../invoices/history.ts';
import { checkStands, settle, undoMarkPaid } from '../invoices/settlement.ts';
import { resettle } from './resettle.ts';
import { type RevenueFields, storeRevenue } from './store.ts';

type Revenue = Row<'revenues'>;
type Invoice = Row<'invoices'>;

async function invoiceOf(context: Context, fields: RevenueFields, row: Revenue | undefined): Promise<Invoice> {
  const invoice = await choose(context, 'invoices', fields.invoice ?? undefined, {
    field: 'invoice',
    current: row?.invoice_id,
  });
  const customerId = (await contactFilter(context, 'customer', fields.customer)) ?? invoice.customer_id;
  if (invoice.customer_id !== customerId || (row && invoice.customer_id !== row.customer_id)) {
    throw invalidField('invoice', referenceText.otherCustomer({ name: invoice.number }));
  }
  if (row && invoice.currency_id !== row.currency_id && fields.amount === undefined)
    throw invalidField('amount', validationText.required);
  const { id, code } = await context.store.get('currencies', invoice.currency_id);
  if (fields.currency && (await find(context, 'currencies', fields.currency, { field: 'currency' })).id !== id)
    throw invalidField('currency', revenueRuleText.invoiceCurrency({ number: invoice.number, code }));
  return invoice;
}

/** What the invoice is owed without this movement. Below zero, it is what was paid too much. */
function owedWithout(invoice: Invoice, row: Revenue | undefined): Minor {
  return invoice.due_minor - invoice.overpaid_minor + (row?.invoice_id === invoice.id ? row.amount_minor : 0);
}

function checkAmount(
  invoice: Invoice,
  currency: Row<'currencies'>,
  amountMinor: Minor,
  owedMinor: Minor,
  overpay: boolean,
): void {
  const { number } = invoice;
  if (amountMinor < 0) {
    if (amountMinor < owedMinor)
      throw refused(
        'refund-too-large',
        correctionRuleText.refundTooLarge({ number, overpaid: showAmount(Math.max(-owedMinor, 0), currency) }),
      );
  } else if (amountMinor > owedMinor && !overpay) {
    throw refused(
      'overpayment',
      revenueRuleText.overpayment({ number, due: showAmount(Math.max(owedMinor, 0), currency) }),
    );
  }
}

async function amountOf(
  context: Context,
  fields: RevenueFields,
  invoice: Invoice,
  row: Revenue | undefined,
  isRefund: boolean,
): Promise<Minor> {
  const currency = await context.store.get('currencies', invoice.currency_id);
  const stated = fields.amount === undefined ? row?.amount_minor : amountIn(currency, 'amount', fields.amount);
  if (stated !== undefined && (isRefund ? stated >= 0 : stated <= 0))
    throw invalidField('amount', isRefund ? correctionRuleText.refundIsNegative : validationText.notPositive);
  if (row && row.invoice_id === invoice.id && stated === row.amount_minor) return stated;

  if (!isRefund && row?.invoice_id !== invoice.id) checkStands(invoice);
  if (row?.invoice_id === invoice.id) await undoMarkPaid(context, invoice.id);
  const owedMinor = owedWithout(row ? await settle(context, invoice.id) : invoice, row);
  // With nothing owed and no amount given, the smallest one gets the refusal that explains why.
  const amountMinor = stated ?? (isRefund ? Math.min(owedMinor, -1) : Math.max(owedMinor, 1));
  const isLowered = row?.invoice_id === invoice.id && amountMinor < row.amount_minor;
  checkAmount(
    invoice,
    currency,
    amountMinor,
    owedMinor,
    (stated !== undefined && fields.overpay === true) || isLowered,
  );
  return amountMinor;
}

async function saveOnInvoice(
  context: Context,
  fields: RevenueFields,
  row: Revenue | undefined,
  isRefund: boolean,
): Promise<Revenue> {
  const invoice = await invoiceOf(context, fields, row);
  if (row?.refund_of_id) throw refused('refund-stays', creditRuleText.refundStays);
  if (row?.invoice_id === null) await release(context, row);
  const currency = await context.store.get('currencies', invoice.currency_id);
  const amountMinor = await amountOf(context, fields, invoice, row, isRefund);
  const purpose = {
    invoice_id: invoice.id,
    refund_of_id: null,
    customer_id: invoice.customer_id,
    currency_id: currency.id,
    amount_minor: amountMinor,
    usualCategoryId: invoice.category_id,
    heading: invoice.number,
  };
  const revenue = await storeRevenue(context, fields, purpose, row);

  const { date } = revenue;
  const isMoved = row !== undefined && row.invoice_id !== invoice.id;
  if (isMoved) await takeBack(context, row);
  const settled = await resettle(context, invoice.id, date);
  const amount = showAmount(Math.abs(amountMinor), currency);
  if (!row || isMoved) await recordEvent(context, settled, isRefund ? 'refunded' : 'payment-added', amount, date);
  else if (amountMinor !== row.amount_minor)
    await recordEvent(context, settled, 'payment-changed', showAmount(amountMinor, currency));
  return revenue;
}

/** Records a payment or a refund, or changes `row`, together with its transaction and its invoice's status. */
export async function saveRevenue(
  context: Context,
  fields: RevenueFields,
  row?: Revenue,
  isRefund = row !== undefined && row.amount_minor < 0,
): Promise<Revenue> {
  const { invoice, onAccount = !invoice && row?.invoice_id === null } = fields;
  if (onAccount && invoice) throw invalidField('onAccount', creditRuleText.notWithInvoice);
  if (!onAccount) {
    if (!invoice && (invoice === null || !row?.invoice_id))
      throw invalidField('invoice', creditRuleText.invoiceOrOnAccount);
    return saveOnInvoice(context, fields, row, isRefund);
  }
  const revenue = await saveOnAccount(context, fields, row);
  if (row) await takeBack(context, row);
  return revenue;
}

/** Works the invoice that a movement has left out again. */
async function takeBack(context: Context, { invoice_id, amount_minor, currency_id }: Revenue): Promise<void> {
  if (invoice_id === null) return;
  await undoMarkPaid(context, invoice_id);
  const amount = showAmount(amount_minor, await context.store.get('currencies', currency_id));
  await recordEvent(context, await resettle(context, invoice_id), 'payment-deleted', amount);
}

export async function deleteRevenue(context: Context, revenue: Revenue): Promise<void> {
  if (revenue.invoice_id === null) await release(context, revenue);
  await book(context, ['revenue_id', revenue.id], []);
  await context.store.remove('revenues', revenue);
  await takeBack(context, revenue);
}
