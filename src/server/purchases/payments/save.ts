import type { Parsed } from '../../../api/index.ts';
import { type Decimal, type Minor, toFixed } from '../../../domain/money.ts';
import { invalidField } from '../../../domain/problem.ts';
import type { PaymentKind } from '../../../domain/purchases/payments.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { paymentRuleText } from '../../../i18n/purchases/payment-rules.ts';
import { bookedAmounts } from '../../bank/accounts/booked-amounts.ts';
import { book, bookNew, type Entry } from '../../bank/transactions/ledger.ts';
import type { Context } from '../../core/context.ts';
import { choose, onlyOne } from '../../core/lookup.ts';
import { fileFor } from '../../files/attachments.ts';
import {
  chooseAccount,
  chooseCategory,
  chooseContact,
  chooseCurrency,
  choosePaymentMethod,
} from '../../reference/choices.ts';
import { amountIn } from '../../reference/currencies/amounts.ts';
import type { NewRow, Row } from '../../tables.ts';
import { purchaseCurrencyOf } from '../../work/agreements/deal.ts';
import { warnOfTooMuchVat } from '../too-much-vat.ts';
import type { Settles } from './settles.ts';
import { checkSettles, followPayment } from './settles.ts';

type Payment = Row<'payments'>;
/** With `isIncome`, the category is one of income. */
export type PaymentFields = Partial<Parsed<'supplierPayments.create'>> & { readonly isIncome?: boolean };

/** Who is paid and under which agreement, with the currency and the category that follow from them. */
interface Payee {
  readonly contact?: Row<'contacts'>;
  readonly agreementId?: number;
  readonly currencyId?: number;
  readonly categoryId?: number | null;
}

async function payeeOf(context: Context, kind: PaymentKind, fields: PaymentFields, row?: Payment): Promise<Payee> {
  if (kind === 'expense') return {};
  const contact = await chooseContact(context, kind, fields.user, { field: 'user', current: row?.contact_id });
  const all = context.store.from('agreements');
  const agreement = await choose(context, 'agreements', fields.agreement, {
    field: 'agreement',
    current: row?.agreement_id,
    otherwise: () => onlyOne(kind === 'supplier' ? all.where('supplier_id', '=', contact.id) : all),
  });
  if (kind === 'vendor') return { contact, agreementId: agreement.id, currencyId: contact.currency_id };

  // A payment stays valid when its agreement later passes to another supplier.
  const isAsStored = row?.contact_id === contact.id && row.agreement_id === agreement.id;
  if (agreement.supplier_id !== contact.id && !isAsStored) {
    throw invalidField('agreement', paymentRuleText.otherSupplier({ number: agreement.number, name: contact.name }));
  }
  return {
    contact,
    agreementId: agreement.id,
    currencyId: purchaseCurrencyOf(agreement),
    categoryId: agreement.supplier_category_id,
  };
}

/** A figure that is left out stays as it reads, even in another currency. */
async function amountsOf(
  { store }: Context,
  fields: PaymentFields,
  currency: Row<'currencies'>,
  row?: Payment,
): Promise<{ amount_minor: Minor; vat_minor: Minor }> {
  const { decimals } = row ? await store.get('currencies', row.currency_id) : currency;
  const stored = (minor: Minor | undefined): Decimal | undefined =>
    minor === undefined ? undefined : toFixed(minor, decimals);
  const amount = fields.amount ?? stored(row?.amount_minor);
  if (amount === undefined) throw invalidField('amount', validationText.required);
  const amountMinor = amountIn(currency, 'amount', amount);
  if (amountMinor === 0) throw invalidField('amount', paymentRuleText.notZero);

  const vatMinor = amountIn(currency, 'vat', (fields.vat === undefined ? stored(row?.vat_minor) : fields.vat) ?? '0');
  if (vatMinor < Math.min(amountMinor, 0) || vatMinor > Math.max(amountMinor, 0)) {
    throw invalidField('vat', paymentRuleText.vatWithinAmount);
  }
  return { amount_minor: amountMinor, vat_minor: vatMinor };
}

function entryOf(payment: NewRow<'payments'>, description: string): Entry {
  const { account_id, date, category_id, payment_method_id, reference = '', account_minor, home_minor } = payment;
  return {
    account_id,
    date,
    category_id,
    payment_method_id,
    reference,
    description,
    amount_minor: -account_minor,
    home_minor: -home_minor,
  };
}

async function descriptionOf(
  { store }: Context,
  { contact_id, notes = '', category_id }: NewRow<'payments'>,
): Promise<string> {
  if (contact_id) return (await store.get('contacts', contact_id)).name;
  return notes.split('\n')[0] || (await store.get('categories', category_id)).name;
}

/** Checks the fields of a new payment, or of a change to `row`, and gives its columns. */
export async function paymentColumns(
  context: Context,
  kind: PaymentKind,
  fields: PaymentFields,
  row?: Payment,
): Promise<NewRow<'payments'>> {
  const payee = await payeeOf(context, kind, fields, row);
  const currency = await chooseCurrency(context, fields.currency, {
    current: row?.currency_id,
    usual: payee.currencyId,
  });
  const account = await chooseAccount(context, fields.account, { current: row?.account_id });
  const category = await chooseCategory(context, fields.isIncome ? 'credit' : 'debit', fields.category, {
    current: row?.category_id,
    usual: payee.categoryId,
  });
  const method = await choosePaymentMethod(context, fields.paymentMethod, { current: row?.payment_method_id });
  const amounts = await amountsOf(context, fields, currency, row);
  return {
    kind,
    contact_id: payee.contact?.id ?? null,
    agreement_id: payee.agreementId ?? null,
    account_id: account.id,
    category_id: category.id,
    payment_method_id: method.id,
    currency_id: currency.id,
    date: fields.date ?? row?.date ?? context.today,
    ...amounts,
    ...(await bookedAmounts(context, {
      amountMinor: amounts.amount_minor,
      currency,
      account,
      stated: ['accountAmount', fields.accountAmount],
      isSentBack: 'version' in fields && fields.version !== undefined,
      before: row,
    })),
    reference: fields.reference,
    notes: fields.notes,
    attachment: await fileFor(context, fields.attachment, { current: row?.attachment }),
  };
}

/** Records an expense or a payment to a supplier or a vendor, or changes `row`, together with its transaction. */
export async function savePayment(
  context: Context,
  kind: PaymentKind,
  fields: PaymentFields,
  row?: Payment,
  settles?: Settles,
): Promise<Payment> {
  const { store } = context;
  const columns = { ...(await paymentColumns(context, kind, fields, row)), ...settles };
  await checkSettles(context, { ...row, ...columns }, row);
  const payment = row ? await store.update('payments', row, columns) : await store.insert('payments', columns);
  await book(context, ['payment_id', payment.id], [entryOf(payment, await descriptionOf(context, payment))]);
  if (payment.vat_minor !== (row?.vat_minor ?? 0)) await warnOfTooMuchVat(context, payment);
  await followPayment(context, payment, row ? 'changed' : 'added');
  return payment;
}

/** The same for many new ones, from what `paymentColumns` gave. Answers their ids. */
export async function addPayments(context: Context, columns: readonly NewRow<'payments'>[]): Promise<number[]> {
  const ids = await context.store.insertAll('payments', columns);
  const entries: NewRow<'transactions'>[] = [];
  for (const [index, payment] of columns.entries())
    entries.push(Object.assign(entryOf(payment, await descriptionOf(context, payment)), { payment_id: ids[index] }));
  await bookNew(context, entries);
  return ids;
}

export async function deletePayment(context: Context, payment: Payment): Promise<void> {
  await book(context, ['payment_id', payment.id], []);
  await context.store.remove('payments', payment);
  await followPayment(context, payment, 'deleted');
}
