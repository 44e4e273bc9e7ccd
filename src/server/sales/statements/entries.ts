import { latest, type Period } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { limits } from '../../../domain/limits.ts';
import { sum } from '../../../domain/money.ts';
import { invalidField, tooLarge } from '../../../domain/problem.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { type Account, accountOver, type Entry } from '../../../domain/sales/statement.ts';
import { reportRuleText } from '../../../i18n/books/report-rules.ts';
import { accountStatementText } from '../../../i18n/sales/statements.ts';
import type { Context } from '../../core/context.ts';
import { yearStartFor } from '../../reference/settings/financial-year.ts';
import type { Row } from '../../tables.ts';

export type CustomerEntry = Entry & { readonly currency_id: number };

export function statementPeriod(context: Context, asked: Partial<Period>): Period {
  const { today } = context;
  const end = asked.end ?? latest(today, asked.start ?? today);
  const start = asked.start ?? yearStartFor(context, end);
  if (end < start) throw invalidField('end', reportRuleText.endsBeforeStart({ start }));
  return { start, end };
}

/** All that ever changed what a customer owes. */
export async function entriesOf({ store }: Context, customerId: number): Promise<CustomerEntry[]> {
  const theirs = store.from('invoices').where('customer_id', '=', customerId).where('stage', '!=', InvoiceStatus.draft);
  const ids = theirs.select('id');
  const invoices = await theirs
    .select(['id', 'kind', 'number', 'currency_id', 'issue_date', 'due_date', 'total_minor', 'paid_before_minor'])
    .orderBy('id')
    .execute();
  const notes = await store.from('credit_notes').selectAll().where('invoice_id', 'in', ids).orderBy('id').execute();
  const writeOffs = await store.from('write_offs').selectAll().where('invoice_id', 'in', ids).orderBy('id').execute();
  const revenues = store.from('revenues').selectAll().orderBy('id');
  const received = [
    ...(await revenues.where('invoice_id', 'in', ids).execute()),
    ...(await revenues.where('invoice_id', 'is', null).where('customer_id', '=', customerId).execute()),
  ];
  const byId = new Map(invoices.map((invoice) => [invoice.id, invoice]));
  const about = (invoiceId: number | null): Omit<CustomerEntry, 'date' | 'kind' | 'minor'> => {
    const { number = '', currency_id = 0 } = byId.get(invoiceId ?? 0) ?? {};
    return { number, currency_id, invoiceId, dueDate: null };
  };
  return [
    ...invoices.flatMap(({ id, kind, issue_date: date, due_date, total_minor, paid_before_minor }): CustomerEntry[] => [
      { ...about(id), date, kind, dueDate: due_date, minor: total_minor },
      ...(paid_before_minor ? [{ ...about(id), date, kind: 'paid-before', minor: -paid_before_minor } as const] : []),
    ]),
    ...notes.map(
      ({ invoice_id, number, date, total_minor }): CustomerEntry => ({
        ...about(invoice_id),
        number,
        date,
        kind: 'credit-note',
        minor: -total_minor,
      }),
    ),
    ...received.map(({ invoice_id, currency_id, date, amount_minor }): CustomerEntry => {
      const receipt = invoice_id === null ? 'on-account' : 'payment';
      return {
        ...about(invoice_id),
        currency_id,
        date,
        kind: amount_minor < 0 ? 'refund' : receipt,
        minor: -amount_minor,
      };
    }),
    ...writeOffs.map(
      ({ invoice_id, date, kind, amount_minor }): CustomerEntry => ({
        ...about(invoice_id),
        date,
        kind: kind === 'loss' ? 'write-off' : 'rounding',
        minor: -amount_minor,
      }),
    ),
  ];
}

/** One for each currency that has a balance or a movement. With none, an empty one in the customer's own currency. */
export async function accountsOf(
  { store }: Context,
  customer: Row<'contacts'>,
  period: Period,
  entries: readonly CustomerEntry[],
): Promise<(Account & { readonly currency: Row<'currencies'> })[]> {
  const accounts = [...groupBy(entries, ({ currency_id }) => currency_id)]
    .map(([id, own]) => ({ id, ...accountOver(period, own) }))
    .filter((account) => account.openingMinor !== 0 || account.entries.length > 0)
    .sort((a, b) => a.id - b.id);
  if (sum(accounts.map((account) => account.entries.length)) > limits.statementEntries)
    throw tooLarge(accountStatementText.tooLong({ max: limits.statementEntries }));
  const shown = accounts.length > 0 ? accounts : [{ id: customer.currency_id, ...accountOver(period, []) }];
  return Promise.all(
    shown.map(async ({ id, ...account }) => ({ ...account, currency: await store.get('currencies', id) })),
  );
}
