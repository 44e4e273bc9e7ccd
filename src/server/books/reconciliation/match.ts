import type { Parsed } from '../../../api/index.ts';
import { type Minor, share, sum, toFixed } from '../../../domain/money.ts';
import { invalid, invalidField, refused } from '../../../domain/problem.ts';
import { reconciliationRuleText } from '../../../i18n/books/reconciliation-rules.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { runRuleText } from '../../../i18n/purchases/runs.ts';
import { accountCurrency } from '../../bank/accounts/currency.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import { demandPermission } from '../../core/staging.ts';
import { savePayment } from '../../purchases/payments/save.ts';
import { amountIn, showAmount } from '../../reference/currencies/amounts.ts';
import { checkStands } from '../../sales/invoices/settlement.ts';
import { saveRevenue } from '../../sales/revenues/save.ts';
import type { Row } from '../../tables.ts';
import { foreignPart } from './foreign-part.ts';
import { lastFeeCategory } from './last-booked.ts';
import { freeTransactions, type Line, linksOf, unmatchedMinor } from './links.ts';
import { debtsOf, namesDebts } from './match-debts.ts';
import { bookOnAccount, checkOnAccount } from './on-account.ts';

export type Match = Omit<Parsed<'statements.match'>, 'id'>;
type NewLink = Pick<Row<'statement_matches'>, 'transaction_id' | 'origin'>;

/** What an invoice is paid, in its own currency and in the account's. */
interface Payment {
  readonly invoice: Row<'invoices'>;
  readonly amountMinor: Minor;
  readonly accountMinor: Minor;
}

async function bookedMovements(context: Context, line: Line, keys: readonly string[]): Promise<Row<'transactions'>[]> {
  const movements = new Map<number, Row<'transactions'>>();
  for (const key of keys) {
    const movement = await find(context, 'transactions', key, { field: 'transactions' });
    const { id } = movement;
    if (movement.account_id !== line.account_id)
      throw invalidField('transactions', reconciliationRuleText.otherAccount({ id }));
    const free = freeTransactions(context, line.account_id).select('id').where('id', '=', id);
    if (!(await free.executeTakeFirst()))
      throw refused('already-matched', reconciliationRuleText.movementTaken({ id }));
    movements.set(id, movement);
  }
  return [...movements.values()];
}

/** `broughtMinor` is what the line leaves for the invoices, with the fee that the bank kept. */
async function paymentsOf(context: Context, line: Line, match: Match, broughtMinor: Minor): Promise<Payment[]> {
  const { invoices: wanted = [] } = match;
  if (wanted.length === 0) return [];
  if (broughtMinor <= 0) throw invalidField('invoices', reconciliationRuleText.bringsNoMoney);
  const invoices: Row<'invoices'>[] = [];
  for (const [index, { invoice: key }] of wanted.entries()) {
    const field = `invoices.${index}`;
    const invoice = await find(context, 'invoices', key, { field });
    const { number } = invoice;
    checkStands(invoice);
    if (invoice.due_minor === 0 && !match.overpay)
      throw refused('overpayment', reconciliationRuleText.alreadyPaid({ number }));
    if (invoices.some(({ id }) => id === invoice.id))
      throw invalidField(field, reconciliationRuleText.twice({ number }));
    if (invoices.some(({ currency_id }) => currency_id !== invoice.currency_id))
      throw invalidField(field, reconciliationRuleText.mixedCurrencies);
    invoices.push(invoice);
  }

  const currency = await context.store.get('currencies', invoices[0]?.currency_id ?? 0);
  const isForeign = currency.id !== (await accountCurrency(context, line.account_id)).id;
  const [only, another] = invoices;
  if (only && !another && isForeign && wanted[0]?.amount === undefined)
    return [
      { invoice: only, amountMinor: await foreignPart(context, line, broughtMinor, only), accountMinor: broughtMinor },
    ];
  const amounts = invoices.map(({ due_minor }, index) => {
    const stated = wanted[index]?.amount;
    if (stated !== undefined) return amountIn(currency, `invoices.${index}`, stated);
    if (another) return due_minor;
    return match.onAccount ? Math.min(broughtMinor, due_minor) : broughtMinor;
  });
  const booked = isForeign ? share(broughtMinor, amounts) : amounts;
  return invoices.map((invoice, index) => ({
    invoice,
    amountMinor: amounts[index] ?? 0,
    accountMinor: booked[index] ?? 0,
  }));
}

async function transactionOf({ store }: Context, column: 'revenue_id' | 'payment_id', id: number): Promise<number> {
  return (await store.from('transactions').select('id').where(column, '=', id).executeTakeFirstOrThrow()).id;
}

async function bookPayment(context: Context, line: Line, payment: Payment, overpay?: boolean): Promise<NewLink> {
  const { invoice, amountMinor, accountMinor } = payment;
  await demandPermission(context, 'revenues.create');
  const revenue = await saveRevenue(context, {
    invoice: String(invoice.id),
    date: line.date,
    amount: toFixed(amountMinor, (await context.store.get('currencies', invoice.currency_id)).decimals),
    accountAmount: toFixed(accountMinor, (await accountCurrency(context, line.account_id)).decimals),
    account: String(line.account_id),
    description: line.label,
    reference: line.reference,
    overpay,
  });
  return { transaction_id: await transactionOf(context, 'revenue_id', revenue.id), origin: 'booked' };
}

async function bookExpense(
  context: Context,
  line: Line,
  origin: 'booked' | 'fee',
  amountMinor: Minor,
  { category, vat, income, feeCategory = income ? undefined : category }: Match,
): Promise<NewLink> {
  const isIncome = income && origin === 'booked';
  await demandPermission(context, isIncome ? 'otherIncome.create' : 'expenses.create');
  if (isIncome && amountMinor > 0) throw invalidField('income', reconciliationRuleText.bringsNoMoney);
  if (isIncome && category === undefined) throw invalidField('category', validationText.required);
  const currency = await accountCurrency(context, line.account_id);
  const expense = await savePayment(context, 'expense', {
    date: line.date,
    amount: toFixed(amountMinor, currency.decimals),
    isIncome,
    vat: origin === 'booked' && !isIncome ? vat : undefined,
    currency: String(currency.id),
    account: String(line.account_id),
    category: origin === 'fee' ? (feeCategory ?? (await lastFeeCategory(context))?.toString()) : category,
    reference: line.reference,
    notes: origin === 'fee' ? context.t(reconciliationRuleText.feeNotes({ label: line.label })) : line.label,
  });
  return { transaction_id: await transactionOf(context, 'payment_id', expense.id), origin };
}

/** Links a line to movements that add up to all that is left of it, booking those that do not exist yet. */
export async function matchLine(context: Context, line: Line, match: Match): Promise<void> {
  const { store } = context;
  const { transactions = [], invoices = [], onAccount } = match;
  const expense = match.expense || match.income;
  checkOnAccount({ ...match, expense });
  const kept = await linksOf(context, line);
  if (unmatchedMinor(line, kept) === 0)
    throw refused('already-matched', reconciliationRuleText.alreadyMatched({ id: line.id }));
  if (transactions.length + invoices.length === 0 && !expense && !onAccount && !match.fee && !namesDebts(match))
    throw invalid(reconciliationRuleText.nothingChosen);

  const currency = await accountCurrency(context, line.account_id);
  const feeMinor = match.fee === undefined ? 0 : amountIn(currency, 'fee', match.fee);
  const movements = await bookedMovements(context, line, transactions);
  const broughtMinor = unmatchedMinor(line, [...kept, ...movements]) + feeMinor;
  const payments = await paymentsOf(context, line, match, broughtMinor);
  if (payments.length > 0 && namesDebts(match)) throw invalidField('bills', runRuleText.withInvoices);
  const debts = await debtsOf(context, line, match, broughtMinor);
  const restMinor = broughtMinor - sum([...payments, ...debts].map(({ accountMinor }) => accountMinor));
  if (restMinor !== 0 && !expense && !onAccount) {
    const amount = showAmount(Math.abs(restMinor), currency);
    throw refused(
      'not-balanced',
      (restMinor < 0 ? reconciliationRuleText.bankHasLess : reconciliationRuleText.bankHasMore)({ amount }),
    );
  }
  if (match.vat !== undefined && (restMinor === 0 || onAccount))
    throw invalidField('vat', reconciliationRuleText.vatWithoutExpense);

  const links: NewLink[] = kept.map(({ id, origin }) => ({ transaction_id: id, origin }));
  for (const { id } of movements) {
    // It may have been moved here from another account, where a line had it.
    await store.removeParts('statement_matches', 'transaction_id', id);
    links.push({ transaction_id: id, origin: 'linked' });
  }
  for (const payment of payments) links.push(await bookPayment(context, line, payment, match.overpay));
  for (const { transactionId, book } of debts) {
    const transaction_id = transactionId ?? (await transactionOf(context, 'payment_id', (await book()).id));
    if (links.some((link) => link.transaction_id === transaction_id))
      throw refused('already-matched', reconciliationRuleText.movementTaken({ id: transaction_id }));
    links.push({ transaction_id, origin: transactionId ? 'linked' : 'booked' });
  }
  if (feeMinor > 0) links.push(await bookExpense(context, line, 'fee', feeMinor, match));
  if (onAccount) {
    const paid = payments.map(({ invoice }) => invoice);
    const { id } = await bookOnAccount(context, line, restMinor, match, paid);
    links.push({ transaction_id: await transactionOf(context, 'revenue_id', id), origin: 'booked' });
  } else if (restMinor !== 0) links.push(await bookExpense(context, line, 'booked', -restMinor, match));
  await store.replaceParts('statement_matches', ['line_id', 'statement_lines', line], links);
  await store.derive('statement_lines', line, { was_matched: 1 });
}
