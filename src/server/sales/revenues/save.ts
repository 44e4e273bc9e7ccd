import type { Parsed } from '../../../api/index.ts';
import type { Minor } from '../../../domain/money.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { referenceText } from '../../../i18n/reference/rules.ts';
import { correctionRuleText } from '../../../i18n/sales/correction-rules.ts';
import { revenueRuleText } from '../../../i18n/sales/revenue-rules.ts';
import { bookedAmounts } from '../../bank/accounts/booked-amounts.ts';
import { book } from '../../bank/transactions/ledger.ts';
import type { Context } from '../../core/context.ts';
import { choose, find } from '../../core/lookup.ts';
import { fileFor } from '../../files/attachments.ts';
import { chooseAccount, chooseCategory, choosePaymentMethod, contactFilter } from '../../reference/choices.ts';
import { amountIn, showAmount } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { settleWithoutExcessLoss } from '../corrections/write-offs.ts';
import { recordEvent } from '../invoices/history.ts';
import { checkStands, settle, undoMarkPaid } from '../invoices/settlement.ts';

type Revenue = Row<'revenues'>;
type Invoice = Row<'invoices'>;
export type RevenueFields = Partial<Parsed<'revenues.create'>>;

async function invoiceOf(context: Context, fields: RevenueFields, row: Revenue | undefined): Promise<Invoice> {
  const invoice = await choose(context, 'invoices', fields.invoice, { field: 'invoice', current: row?.invoice_id });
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

/** Refunds cannot stand once the payments that they paid back are gone. */
async function resettle(context: Context, invoiceId: number, date = context.today): Promise<Invoice> {
  const invoice = await settleWithoutExcessLoss(context, invoiceId, date);
  if (invoice.paid_minor < 0) throw refused('refunded', revenueRuleText.paymentRefunded({ number: invoice.number }));
  return invoice;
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
  if (row) await undoMarkPaid(context, row.invoice_id);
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

/** Records a payment or a refund, or changes `row`, together with its transaction and its invoice's status. */
export async function saveRevenue(
  context: Context,
  fields: RevenueFields,
  row?: Revenue,
  isRefund = row !== undefined && row.amount_minor < 0,
): Promise<Revenue> {
  const { store } = context;
  const invoice = await invoiceOf(context, fields, row);
  const currency = await store.get('currencies', invoice.currency_id);
  const amountMinor = await amountOf(context, fields, invoice, row, isRefund);
  const account = await chooseAccount(context, fields.account, { current: row?.account_id });
  const columns = {
    invoice_id: invoice.id,
    customer_id: invoice.customer_id,
    currency_id: currency.id,
    account_id: account.id,
    category_id: (
      await chooseCategory(context, 'credit', fields.category, {
        current: row?.category_id,
        usual: invoice.category_id,
      })
    ).id,
    payment_method_id: (await choosePaymentMethod(context, fields.paymentMethod, { current: row?.payment_method_id }))
      .id,
    date: fields.date ?? row?.date ?? context.today,
    amount_minor: amountMinor,
    ...(await bookedAmounts(context, {
      amountMinor,
      currency,
      account,
      stated: ['accountAmount', fields.accountAmount],
      isSentBack: 'version' in fields && fields.version !== undefined,
      before: row,
    })),
    description: fields.description,
    reference: fields.reference,
    attachment: await fileFor(context, fields.attachment, { current: row?.attachment }),
  };
  const revenue = row ? await store.update('revenues', row, columns) : await store.insert('revenues', columns);
  const { account_id, date, account_minor, home_minor, category_id, payment_method_id, reference } = revenue;
  const description = `${invoice.number} ${(await store.get('contacts', invoice.customer_id)).name}`;
  await book(
    context,
    ['revenue_id', revenue.id],
    [
      {
        account_id,
        date,
        amount_minor: account_minor,
        home_minor,
        category_id,
        payment_method_id,
        reference,
        description,
      },
    ],
  );

  const isMoved = row !== undefined && row.invoice_id !== invoice.id;
  if (isMoved) await takeBack(context, row);
  const settled = await resettle(context, invoice.id, date);
  const amount = showAmount(Math.abs(amountMinor), currency);
  if (!row || isMoved) await recordEvent(context, settled, isRefund ? 'refunded' : 'payment-added', amount, date);
  else if (amountMinor !== row.amount_minor)
    await recordEvent(context, settled, 'payment-changed', showAmount(amountMinor, currency));
  return revenue;
}

/** Works the invoice that a movement has left out again. */
async function takeBack(context: Context, gone: Revenue): Promise<void> {
  const amount = showAmount(gone.amount_minor, await context.store.get('currencies', gone.currency_id));
  await recordEvent(context, await resettle(context, gone.invoice_id), 'payment-deleted', amount);
}

export async function deleteRevenue(context: Context, revenue: Revenue): Promise<void> {
  await book(context, ['revenue_id', revenue.id], []);
  await context.store.remove('revenues', revenue);
  await undoMarkPaid(context, revenue.invoice_id);
  await takeBack(context, revenue);
}
