import { sql } from 'kysely';
import { type Day, latest } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { InvoiceStatus, openStages, settlementOf } from '../../../domain/sales/invoice-status.ts';
import { invoiceRuleText } from '../../../i18n/sales/invoice-rules.ts';
import { invoiceText } from '../../../i18n/sales/invoices.ts';
import type { Context } from '../../core/context.ts';
import { showAmount } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { totalOf, type Use } from '../credit/uses.ts';
import { recordEvent } from './history.ts';

type Invoice = Row<'invoices'>;

export type SettlementColumns = Pick<
  Invoice,
  'stage' | 'paid_minor' | 'credited_minor' | 'written_off_minor' | 'due_minor' | 'overpaid_minor' | 'settled_on'
>;

/** Both are null when there is no row. */
export interface Tally {
  readonly minor: Minor | null;
  readonly latest: Day | null;
}

function tally(
  { store }: Context,
  table: 'revenues' | 'credit_notes' | 'write_offs',
  invoiceId: number,
): Promise<Tally> {
  const amount = sql.ref(table === 'credit_notes' ? 'total_minor' : 'amount_minor');
  return store
    .from(table)
    .select([
      sql<Minor | null>`sum(${amount})`.as('minor'),
      sql<Day | null>`max(case when ${amount} >= 0 then date end)`.as('latest'),
    ])
    .where('invoice_id', '=', invoiceId)
    .executeTakeFirstOrThrow();
}

/** An invoice's payments, with the credit that it `took` and less the credit that it `gave`. */
export function withCredit(paid: Tally, took: readonly Use[], gave: readonly Use[]): Tally {
  const days = took.filter(({ amount_minor }) => amount_minor > 0).map(({ date }) => date);
  return {
    minor: (paid.minor ?? 0) + totalOf(took) - totalOf(gave),
    latest: [...days, ...(paid.latest ? [paid.latest] : [])].sort().at(-1) ?? null,
  };
}

/** What an invoice's payments, credit notes and write-offs come to. */
export function settlementFrom(
  invoice: Invoice,
  { paid, credited, writtenOff }: Record<'paid' | 'credited' | 'writtenOff', Tally>,
): SettlementColumns {
  const paidMinor = invoice.paid_before_minor + (paid.minor ?? 0);
  const { stage, dueMinor, overpaidMinor } = settlementOf({
    issued: invoice.stage !== InvoiceStatus.draft,
    totalMinor: invoice.total_minor,
    creditedMinor: credited.minor,
    holdsDeposit: invoice.deducted_minor > 0,
    paidMinor,
    writtenOffMinor: writtenOff.minor ?? 0,
  });
  const lastDay =
    [paid, credited, writtenOff]
      .flatMap((part) => part.latest ?? [])
      .sort()
      .at(-1) ?? invoice.issue_date;
  return {
    stage,
    paid_minor: paidMinor,
    credited_minor: credited.minor ?? 0,
    written_off_minor: writtenOff.minor ?? 0,
    due_minor: dueMinor,
    overpaid_minor: overpaidMinor,
    settled_on: stage === InvoiceStatus.draft || openStages.includes(stage) ? null : lastDay,
  };
}

/** Keeps an invoice's stage and amounts current. Every change to what it is owed ends here. */
export async function settle(context: Context, invoiceId: number): Promise<Invoice> {
  const invoice = await context.store.get('invoices', invoiceId);
  const paid = withCredit(
    await tally(context, 'revenues', invoiceId),
    await context.store.parts('credit_uses', 'invoice_id', invoiceId),
    await context.store.parts('credit_uses', 'from_invoice_id', invoiceId),
  );
  const credited = await tally(context, 'credit_notes', invoiceId);
  const writtenOff = await tally(context, 'write_offs', invoiceId);
  return context.store.derive('invoices', invoice, {
    ...settlementFrom(invoice, { paid, credited, writtenOff }),
    ...(invoice.to_report === 0 && { to_report: 1 }),
  });
}

/** The same for an invoice that was only just stored, which nothing can refer to yet. */
export async function settleNew({ store }: Context, invoice: Invoice): Promise<Invoice> {
  const none = { minor: null, latest: null };
  const columns = settlementFrom(invoice, { paid: none, credited: none, writtenOff: none });
  const isCurrent = Object.entries(columns).every(([column, value]) => invoice[column as keyof Invoice] === value);
  return isCurrent ? invoice : store.derive('invoices', invoice, columns);
}

/** Refuses a draft, and a cancelled invoice. */
export function checkStands({ stage, number }: Invoice): void {
  if (stage === InvoiceStatus.draft) throw refused('not-issued', invoiceText.stillDraft({ number }));
  if (stage === InvoiceStatus.cancelled) throw refused('cancelled', invoiceText.isCancelled({ number }));
}

/** Gives up a remainder of less than 1, such as a bank's rounding. */
export async function markPaid(context: Context, invoice: Invoice, stated?: Day): Promise<Invoice> {
  const { store } = context;
  const { id, number, due_minor, issue_date } = invoice;
  checkStands(invoice);
  if (invoice.stage === InvoiceStatus.paid) {
    context.notify('unchanged', invoiceText.alreadyPaid({ number }));
    return invoice;
  }
  const currency = await store.get('currencies', invoice.currency_id);
  if (due_minor >= 10 ** currency.decimals) throw refused('too-much-due', invoiceText.tooMuchDue({ number }));
  const date = stated ?? latest(context.today, issue_date);
  if (date < issue_date) throw invalidField('date', invoiceRuleText.beforeInvoice({ number, day: issue_date }));
  await store.insert('write_offs', { invoice_id: id, kind: 'remainder', date, amount_minor: due_minor });
  const paid = await settle(context, id);
  await recordEvent(context, paid, 'marked-paid', showAmount(due_minor, currency), date);
  return paid;
}

/** A remainder was given up on the strength of the payments as they were, so it goes when one of them changes. */
export async function undoMarkPaid({ store }: Context, invoiceId: number): Promise<void> {
  const remainders = await store
    .from('write_offs')
    .selectAll()
    .where('invoice_id', '=', invoiceId)
    .where('kind', '=', 'remainder')
    .execute();
  for (const remainder of remainders) await store.remove('write_offs', remainder);
}
