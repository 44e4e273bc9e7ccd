import type { Proposal, ProposedLine } from '../../../src/api/areas/books/reconciliation.ts';
import type { InvoiceRow } from '../../../src/api/areas/sales/invoices.ts';
import type { Option } from '../../../src/api/core/shapes.ts';
import type { Input, Output } from '../../../src/api/index.ts';
import { exact } from '../../../src/domain/money.ts';
import { ledgerText, spareCategoryText } from '../../../src/i18n/books/ledger.ts';
import { reconciliationText as words } from '../../../src/i18n/books/reconciliation.ts';
import { billText } from '../../../src/i18n/purchases/bills.ts';
import { creditText } from '../../../src/i18n/sales/credit.ts';
import type { Text } from '../../../src/i18n/text.ts';
import { cell, showCell } from '../../../src/resources/core/cell.ts';
import { categoryField, customerField } from '../../../src/resources/core/common.ts';
import { vatField } from '../../../src/resources/purchases/payments.ts';
import { choose, confirm } from '../../kit/dialogs.tsx';
import { askFields } from '../../kit/form/form-dialog.tsx';
import { pick } from '../../kit/form/picker.tsx';
import type { App } from '../../shell/app.ts';
import { pickInvoices, shortfall } from './invoice-picker.tsx';

/** Each question answers undefined when it is given up. */
export type Match = Omit<Input<'statements.match'>, 'id'>;

async function withCategory(
  app: App,
  title: Text,
  match: Match,
  current?: Option['value'],
): Promise<Match | undefined> {
  const search = (query: string) => app.client.call('categories.options', { type: 'debit', query });
  const [only, another] = await search('');
  const category = only && !another ? only : await pick(app, { title, current, search });
  return category ? { ...match, category: category.value } : undefined;
}

/** The picker starts on the category that is named for bank fees. */
async function withFeeCategory(app: App, match: Match): Promise<Match | undefined> {
  const { en, fr } = spareCategoryText.fees;
  const found = await Promise.all(
    [en, fr].map((query) => app.client.call('categories.options', { type: 'debit', query })),
  );
  return withCategory(app, words.feeCategory, match, found.flat()[0]?.value);
}

/** A proposal is complete, unless it books an expense whose category is not known yet. */
export async function completed(app: App, { match, summary }: Proposal): Promise<Match | undefined> {
  if (match.undo)
    return (await confirm(app, { message: words.confirmReversal({ summary }), destructive: true })) ? match : undefined;
  if (match.category !== undefined || !(match.expense || match.fee)) return match;
  return match.expense ? withCategory(app, words.expenseCategory, match) : withFeeCategory(app, match);
}

export async function asExpense(app: App, { proposals }: ProposedLine): Promise<Match | undefined> {
  const { category, vat, ...usual } = proposals.find(({ kind }) => kind === 'expense')?.match ?? {};
  const match = await withCategory(app, words.expenseCategory, { ...usual, expense: true }, category);
  const question = { title: words.bookExpenseInFull, fields: [vatField], initial: { vat }, asksBeforeLeaving: false };
  return match && askFields<Match>(app, { ...question, submit: (body) => ({ ...match, ...body }) });
}

export async function asMovement(app: App, line: ProposedLine): Promise<Match | undefined> {
  const search = async (query: string) =>
    (await app.client.call('statements.movementOptions', { id: line.id, query })).map(
      ({ id, date, amount, description }) => ({
        value: id,
        label: `${showCell(cell.day(date), app)}  ${description}`,
        amount,
      }),
    );
  const detail = ({ amount }: { amount: number }): string => showCell(cell.money(amount, line.currency), app);
  const picked = await pick<Option & { amount: number }>(app, { title: words.whichMovement, search, detail });
  if (!picked) return undefined;
  const match = { transactions: [picked.value] };
  const short = exact(picked.amount).minus(line.unmatchedAmount).toNumber();
  if (short <= 0) return match;
  const title = words.difference({ amount: detail({ amount: short }) });
  const isFee = await choose(app, title, [{ label: app.t(words.asFee), value: true }]);
  return isFee ? withFeeCategory(app, { ...match, fee: short }) : undefined;
}

/** The last invoice takes the difference, unless it is a fee. */
async function explained(
  app: App,
  line: ProposedLine,
  invoices: readonly InvoiceRow[],
  last: InvoiceRow,
): Promise<Match | undefined> {
  const short = shortfall(line, invoices);
  const whole = invoices.map(({ id }) => ({ invoice: id }));
  if (short === 0) return { invoices: whole };
  const left = exact(last.amountDue).minus(short).toNumber();
  const adjusted = [...whole.slice(0, -1), { invoice: last.id, amount: left }];
  const values = { amount: showCell(cell.money(Math.abs(short), line.currency), app), number: last.invoiceNumber };
  if (short < 0)
    return (await confirm(app, { message: words.confirmOverpay(values) }))
      ? { invoices: adjusted, overpay: true }
      : undefined;
  const cause = await choose(app, words.difference(values), [
    { label: app.t(words.asFee), value: 'fee' },
    ...(left > 0 ? [{ label: app.t(words.asPartPayment(values)), value: 'part' }] : []),
  ]);
  if (cause === 'fee') return withFeeCategory(app, { invoices: whole, fee: short });
  return cause ? { invoices: adjusted } : undefined;
}

export async function asInvoices(app: App, line: ProposedLine): Promise<Match | undefined> {
  const invoices = (await pickInvoices(app, line)) ?? [];
  const last = invoices.at(-1);
  return last && explained(app, line, invoices, last);
}

export function asOnAccount(app: App): Promise<Match | undefined> {
  return askFields<Match>(app, {
    title: creditText.bookOnAccount,
    fields: [customerField, categoryField('credit')],
    asksBeforeLeaving: false,
    submit: (body) => ({ ...body, onAccount: true }),
  });
}

export async function asBill(app: App): Promise<Match | undefined> {
  type Offered = Output<'bills.options'>[number];
  const search = async (query: string): Promise<Offered[]> =>
    (await app.client.call('bills.options', { query, open: true })).map((one) => ({
      ...one,
      label: `${one.label} · ${one.supplier.label}`,
    }));
  const detail = ({ amountDue, currency }: Offered): string => showCell(cell.money(amountDue, currency), app);
  const picked = await pick<Offered>(app, { title: billText.payBills, search, detail });
  return picked ? { bills: [{ bill: picked.value }] } : undefined;
}

export async function asIncome(app: App): Promise<Match | undefined> {
  const search = (query: string): Promise<Option[]> => app.client.call('categories.options', { type: 'credit', query });
  const category = await pick(app, { title: ledgerText.bookIncome, search });
  return category ? { income: true, category: category.value } : undefined;
}
