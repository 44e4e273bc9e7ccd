import type { ContactPayment, Expense } from '../../../api/areas/purchases/payments.ts';
import type { Page } from '../../../api/core/crud.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import { toMajor } from '../../../domain/money.ts';
import type { PaymentKind } from '../../../domain/purchases/payments.ts';
import { ledgerText } from '../../../i18n/books/ledger.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { byLabel, caseless, listPage, whereGiven } from '../../core/listing.ts';
import { filterId, find, type Lookup } from '../../core/lookup.ts';
import { optionOf, optionOrNull, toOption } from '../../core/record-options.ts';
import { findToUpdate, type RecordHandlers, stampsOf } from '../../core/records.ts';
import { contactFilter } from '../../reference/choices.ts';
import type { Row } from '../../tables.ts';
import { asPayment, isIncome } from './income.ts';
import { deletePayment, type PaymentFields, savePayment } from './save.ts';

type Payment = Row<'payments'>;
type Present<Shown> = (context: Context, row: Payment) => Promise<Shown>;
type ListInput = Parsed<'supplierPayments.list'>;

async function presentExpense(context: Context, row: Payment): Promise<Expense> {
  const { store } = context;
  const currency = await store.get('currencies', row.currency_id);
  const account = await store.get('accounts', row.account_id);
  return {
    ...stampsOf(row),
    date: row.date,
    amount: toMajor(row.amount_minor, currency.decimals),
    vat: toMajor(row.vat_minor, currency.decimals),
    currency: toOption('currencies', currency),
    accountAmount: toMajor(row.account_minor, (await store.get('currencies', account.currency_id)).decimals),
    account: toOption('accounts', account),
    category: await optionOf(context, 'categories', row.category_id),
    paymentMethod: await optionOf(context, 'payment_methods', row.payment_method_id),
    reference: row.reference,
    notes: row.notes,
    attachment: row.attachment,
    claim: await optionOrNull(context, 'claims', row.claim_id),
    bill: await optionOrNull(context, 'bills', row.bill_id),
  };
}

async function presentContactPayment(context: Context, row: Payment): Promise<ContactPayment> {
  if (row.contact_id === null || row.agreement_id === null) throw new Error(`Payment ${row.id} is an expense`);
  return {
    ...(await presentExpense(context, row)),
    user: await optionOf(context, 'contacts', row.contact_id),
    agreement: await optionOf(context, 'agreements', row.agreement_id),
  };
}

async function list<Shown>(
  context: Context,
  kind: PaymentKind,
  input: ListInput,
  present: Present<Shown>,
  ofIncome = false,
): Promise<Page<Shown>> {
  const all = context.store.from('payments');
  return listPage(context, input, {
    table: 'payments',
    query: whereGiven(kind === 'expense' ? all.where(isIncome(context, ofIncome)) : all, {
      kind,
      contact_id: kind === 'expense' ? undefined : await contactFilter(context, kind, input.user, 'user'),
      agreement_id: await filterId(context, 'agreements', input.agreement, 'agreement'),
      category_id: await filterId(context, 'categories', input.category, 'category'),
      account_id: await filterId(context, 'accounts', input.account, 'account'),
    }),
    sorts: {
      id: 'id',
      date: 'date',
      amount: 'home_minor',
      reference: caseless('reference'),
      notes: caseless('notes'),
      account: byLabel('payments.account_id', 'accounts'),
      currency: byLabel('payments.currency_id', 'currencies'),
      category: byLabel('payments.category_id', 'categories'),
      paymentMethod: byLabel('payments.payment_method_id', 'payment_methods'),
      user: byLabel('payments.contact_id', 'contacts'),
      agreement: byLabel('payments.agreement_id', 'agreements'),
    },
    order: ['date', 'desc'],
    searches: { contact_id: 'contacts', agreement_id: 'agreements', category_id: 'categories' },
    ranges: { date: 'date', amount: { minor: 'amount_minor', currency: 'currency_id' } },
    present,
  });
}

function handlersOf<Shown>(
  kind: PaymentKind,
  present: Present<Shown>,
): RecordHandlers<PaymentFields, Shown> & { list(context: Context, input: ListInput): Promise<Page<Shown>> } {
  const ofKind = (context: Context): Lookup<'payments'> => ({
    having: { kind },
    among: (all) => all.where(isIncome(context, false)),
  });
  return {
    list: (context, input) => list(context, kind, input, present),
    get: async (context, { id }) => present(context, await find(context, 'payments', id, ofKind(context))),
    create: async (context, input) => present(context, await savePayment(context, kind, input)),
    update: async (context, input) => {
      const row = await findToUpdate(context, 'payments', input, ofKind(context));
      return present(context, await savePayment(context, kind, input, row));
    },
    delete: async (context, { id }) => {
      await deletePayment(context, await find(context, 'payments', id, ofKind(context)));
      return {};
    },
  };
}

export const expenseHandlers: Handlers<'expenses'> = handlersOf('expense', presentExpense);
export const supplierPaymentHandlers: Handlers<'supplierPayments'> = handlersOf('supplier', presentContactPayment);
export const vendorPaymentHandlers: Handlers<'vendorPayments'> = handlersOf('vendor', presentContactPayment);

async function presentIncome(context: Context, row: Payment): Promise<Output<'otherIncome.get'>> {
  const { vat, claim, bill, amount, accountAmount, ...shown } = await presentExpense(context, row);
  return { ...shown, amount: -amount, accountAmount: -accountAmount };
}

function incomeOnly(context: Context): Lookup<'payments'> {
  return { among: (all) => all.where(isIncome(context, true)), noun: ledgerText.income.one };
}

export const incomeHandlers: Handlers<'otherIncome'> = {
  async list(context, { amountMin, amountMax, ...input }) {
    const range = {
      amountMin: asPayment({ amount: amountMax }).amount,
      amountMax: asPayment({ amount: amountMin }).amount,
    };
    const sort_dir = input.sort_by === 'amount' ? (input.sort_dir === 'DESC' ? 'ASC' : 'DESC') : input.sort_dir;
    const { totals, ...page } = await list(context, 'expense', { ...input, ...range, sort_dir }, presentIncome, true);
    return { ...page, ...(totals && { totals: totals.map((total) => ({ ...total, amount: -total.amount })) }) };
  },
  get: async (context, { id }) => presentIncome(context, await find(context, 'payments', id, incomeOnly(context))),
  create: async (context, input) => presentIncome(context, await savePayment(context, 'expense', asPayment(input))),
  async update(context, input) {
    const row = await findToUpdate(context, 'payments', input, incomeOnly(context));
    return presentIncome(context, await savePayment(context, 'expense', asPayment(input), row));
  },
  async delete(context, { id }) {
    await deletePayment(context, await find(context, 'payments', id, incomeOnly(context)));
    return {};
  },
};
