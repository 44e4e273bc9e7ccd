import type { Agreement } from '../../../api/areas/work/agreements.ts';
import { toMajor } from '../../../domain/money.ts';
import { type RatedAmount, totalOf } from '../../../domain/sales/deposits.ts';
import { InvoiceStatus, statusOf } from '../../../domain/sales/invoice-status.ts';
import { depositRuleText } from '../../../i18n/sales/deposits.ts';
import type { Context } from '../../core/context.ts';
import { bodyOf } from '../../documents/storage.ts';
import { showAmount } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';

/** What an invoice deducts of a deposit. Below zero, what one of its credit notes gave back. */
export interface Deduction extends RatedAmount {
  readonly invoice: Row<'invoices'>;
}

/** A deposit invoice, before tax. */
export interface Deposit {
  readonly invoice: Row<'invoices'>;
  /** Its own bases, then those of its credit notes, below zero. */
  readonly taken: readonly RatedAmount[];
  readonly deductions: readonly Deduction[];
}

export function isDraft({ stage }: Pick<Row<'invoices'>, 'stage'>): boolean {
  return stage === InvoiceStatus.draft;
}

export async function readDeposit(context: Context, invoice: Row<'invoices'>): Promise<Deposit> {
  const { store } = context;
  const taken: RatedAmount[] = [];
  for (const { category, rate, base_minor } of await store.parts('invoice_vat', 'invoice_id', invoice.id))
    taken.push({ category, rate, minor: base_minor });
  for (const note of await store.parts('credit_notes', 'invoice_id', invoice.id))
    for (const { category, rate, base_minor } of (await bodyOf(context, 'credit-note', note.id)).vat)
      taken.push({ category, rate, minor: -base_minor });
  const deducted = (await store.parts('invoice_lines', 'deposit_id', invoice.id)).map(async (line) => {
    const { category, rate, net_minor, invoice_id } = line;
    return { category, rate, minor: -net_minor, invoice: await store.get('invoices', invoice_id) };
  });
  const deductions = await Promise.all(deducted);
  for (const { category, rate, ...line } of await store.parts('credit_note_lines', 'deposit_id', invoice.id)) {
    const { invoice_id } = await store.get('credit_notes', line.credit_note_id);
    deductions.push({ category, rate, minor: line.net_minor, invoice: await store.get('invoices', invoice_id) });
  }
  return { invoice, taken, deductions };
}

/** An agreement's deposits, oldest first. Those that were cancelled are left out. */
export async function depositsOf(context: Context, agreementId: number): Promise<Deposit[]> {
  const invoices = await context.store.rows('invoices', { agreement_id: agreementId, kind: 'deposit' });
  const standing = invoices.filter(({ stage }) => stage !== InvoiceStatus.cancelled);
  return Promise.all(standing.map((invoice) => readDeposit(context, invoice)));
}

/** What is left of a deposit, in parts that add up by rate, once the invoices that count have had theirs. */
export function leftOf({ taken, deductions }: Deposit, counts: (invoice: Row<'invoices'>) => boolean): RatedAmount[] {
  const counted = deductions.filter(({ invoice }) => counts(invoice));
  return [...taken, ...counted.map(({ category, rate, minor }) => ({ category, rate, minor: -minor }))];
}

/** A deposit stays with its agreement, so one that is closed or renewed may strand what is left. */
export async function warnOfDepositsLeft(context: Context, agreement: Row<'agreements'>): Promise<void> {
  for (const deposit of await depositsOf(context, agreement.id)) {
    const minor = totalOf(leftOf(deposit, () => true));
    if (isDraft(deposit.invoice) || minor <= 0) continue;
    const amount = showAmount(minor, await context.store.get('currencies', agreement.currency_id));
    const values = { amount, number: deposit.invoice.number, agreement: agreement.number };
    context.notify('deposit-left', depositRuleText.stays(values));
  }
}

export async function presentDeposits(
  context: Context,
  agreementId: number,
  decimals: number,
): Promise<Pick<Agreement, 'deposits' | 'depositsTaken' | 'depositsLeft'>> {
  const deposits = await depositsOf(context, agreementId);
  const issued = deposits.filter(({ invoice }) => !isDraft(invoice));
  const major = (amounts: readonly RatedAmount[]): number => toMajor(totalOf(amounts), decimals);
  const left = (deposit: Deposit): RatedAmount[] => leftOf(deposit, () => true);
  return {
    deposits: deposits.map((deposit) => {
      const { id, number, issue_date, due_date, stage } = deposit.invoice;
      const status = statusOf(stage, due_date, context.today);
      return { id, number, date: issue_date, status, amount: major(deposit.taken), left: major(left(deposit)) };
    }),
    depositsTaken: major(issued.flatMap(({ taken }) => taken)),
    depositsLeft: major(issued.flatMap(left)),
  };
}
