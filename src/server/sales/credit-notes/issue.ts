import type { Parsed } from '../../../api/index.ts';
import { type Day, latest } from '../../../domain/calendar.ts';
import { isSameRate } from '../../../domain/documents/vat.ts';
import { prorate, sum } from '../../../domain/money.ts';
import { undeliveredStatuses } from '../../../domain/platform/statuses.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { beforeDeposits, creditAtRate, grossOf, less, type RateAmounts } from '../../../domain/sales/credit-notes.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { creditNoteRuleText } from '../../../i18n/sales/credit-note-rules.ts';
import { invoiceRuleText } from '../../../i18n/sales/invoice-rules.ts';
import { platformStatusText } from '../../../i18n/sales/platform-statuses.ts';
import { translator } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { bit } from '../../db/columns.ts';
import type { LineColumns } from '../../documents/line-columns.ts';
import { newNumber } from '../../documents/numbers.ts';
import { vatRows } from '../../documents/pricing.ts';
import { addBody } from '../../documents/storage.ts';
import { showAmount } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { releaseBilling } from '../../work/timesheets/billing.ts';
import { settleWithoutExcessLoss } from '../corrections/write-offs.ts';
import { checkNotDeducted, givenBackLines } from '../deposits/credits.ts';
import { deductedBy } from '../deposits/lines.ts';
import { refreshBilled } from '../invoices/billed.ts';
import { recordEvent } from '../invoices/history.ts';
import { languageOfInvoice } from '../invoices/language.ts';
import { followDeposits } from '../invoices/pricing.ts';
import { checkStands } from '../invoices/settlement.ts';
import { showRate, type Uncredited, uncreditedOf } from './creditable.ts';
import { balanceLine, copiedLines, readCreditLines } from './lines.ts';

type Invoice = Row<'invoices'>;
export type CreditFields = Omit<Parsed<'corrections.credit'>, 'id'>;

interface Credit {
  readonly lines: readonly LineColumns[];
  readonly shares: readonly RateAmounts[];
}

async function allThatIsLeft(context: Context, uncredited: Uncredited): Promise<Credit> {
  const left = uncredited.rates.map((rate) => rate.left);
  if (uncredited.creditNotes.length === 0) return { lines: copiedLines(uncredited), shares: left };
  const language = await languageOfInvoice(context, uncredited.invoice);
  const name = translator(language)(creditNoteRuleText.balanceOf(uncredited.invoice));
  const shares = left.filter((share) => beforeDeposits(share).netMinor !== 0);
  const lines = shares.map((share) => balanceLine(uncredited, share, name));
  return { lines: [...lines, ...givenBackLines(uncredited, shares)], shares };
}

function creditOf(context: Context, uncredited: Uncredited, lines: readonly LineColumns[]): Credit {
  const { invoice, currency, rates } = uncredited;
  const { number } = invoice;
  const shares = rates.flatMap((rate) => {
    const atRate = lines.filter((line) => isSameRate(line, rate));
    if (atRate.length === 0) return [];
    const netMinor = sum(atRate.map(({ net_minor }) => net_minor));
    const share = creditAtRate(rate, netMinor);
    if (share) return [share];
    if (netMinor < 0 && rate.left.netMinor >= 0) throw invalidField('services', creditNoteRuleText.creditNothing);
    const left = showAmount(beforeDeposits(rate.left).netMinor, currency);
    throw refused(
      'credit-too-large',
      creditNoteRuleText.creditTooLargeAtRate({ number, left, rate: showRate(context, uncredited, rate.rate) }),
    );
  });
  const givenBack = givenBackLines(uncredited, shares);
  if (grossOf(shares) < (givenBack.length > 0 ? 0 : 1))
    throw invalidField('services', creditNoteRuleText.creditNothing);

  const after = rates.map((rate) => less(rate.left, shares));
  if (grossOf(after) < 0) {
    const left = showAmount(invoice.total_minor - invoice.credited_minor, currency);
    throw refused('credit-too-large', creditNoteRuleText.creditTooLarge({ number, left }));
  }
  if (grossOf(after) === 0 && after.some(({ baseMinor, vatMinor }) => baseMinor !== 0 || vatMinor !== 0)) {
    throw refused('credit-too-large', creditNoteRuleText.creditLeavesVat({ number }));
  }
  return { lines: [...lines, ...givenBack], shares };
}

/** Never before its invoice. Where invoices are numbered as they are issued, credit notes follow their dates too. */
async function dateOf(context: Context, invoice: Invoice, stated: Day | undefined, isEarlier: boolean): Promise<Day> {
  const { store, today, company } = context;
  const { number, issue_date: day } = invoice;
  if (stated === undefined) return latest(today, day);
  if (stated < day) throw invalidField('date', invoiceRuleText.beforeInvoice({ number, day }));
  if (isEarlier || company.number_at !== 'issue' || stated === today) return stated;
  const last = await store.from('credit_notes').select('date').orderBy('date', 'desc').limit(1).executeTakeFirst();
  const earliest = latest(day, last?.date ?? day);
  if (stated < earliest || stated > today)
    throw invalidField('date', creditNoteRuleText.creditOutOfOrder({ day: earliest }));
  return stated;
}

async function storeCreditNote(
  context: Context,
  { invoice, vat, creditNotes }: Uncredited,
  { lines, shares }: Credit,
  fields: CreditFields,
  number: string | undefined,
): Promise<Row<'credit_notes'>> {
  const { store } = context;
  const date = await dateOf(context, invoice, fields.date, number !== undefined);
  const numbered = number ? { number, series_position: null } : await newNumber(context, 'credit-note', date);
  const totalMinor = grossOf(shares);
  // Converting the running total, and not each note, makes the notes of a cancelled invoice add up to its own.
  const homeSoFar = prorate(invoice.home_total_minor, invoice.credited_minor + totalMinor, invoice.total_minor);
  const note = await store.insert('credit_notes', {
    ...numbered,
    invoice_id: invoice.id,
    customer_id: invoice.customer_id,
    currency_id: invoice.currency_id,
    date,
    subtotal_minor: sum(lines.map(({ net_minor }) => net_minor)),
    total_minor: totalMinor,
    home_total_minor: homeSoFar - sum(creditNotes.map(({ home_total_minor }) => home_total_minor)),
    reason: fields.reason,
    imported: bit(number !== undefined),
  });
  await addBody(context, 'credit-note', note.id, { lines, vat: vatRows(shares, vat) });
  return note;
}

/**
 * Credits these lines of an invoice, or with none all that is left of it, which cancels it. One that an earlier
 * tool issued keeps its `number`.
 */
export async function issueCreditNote(
  context: Context,
  invoice: Invoice,
  fields: CreditFields,
  number?: string,
): Promise<Row<'credit_notes'>> {
  if (invoice.stage === InvoiceStatus.draft)
    throw refused('not-issued', creditNoteRuleText.deleteDraftInstead(invoice));
  checkStands(invoice);
  const uncredited = await uncreditedOf(context, invoice);
  const credit = fields.services
    ? creditOf(context, uncredited, await readCreditLines(context, uncredited, fields.services))
    : await allThatIsLeft(context, uncredited);
  await checkNotDeducted(context, uncredited, credit.shares);
  const note = await storeCreditNote(context, uncredited, credit, fields, number);
  await context.store.derive('invoices', invoice, {
    deducted_minor: invoice.deducted_minor - deductedBy(credit.lines),
  });

  const settled = await settleWithoutExcessLoss(context, invoice.id, note.date);
  await recordEvent(context, settled, 'credited', note.number, note.date);
  if (settled.stage === InvoiceStatus.cancelled) await releaseBilling(context, invoice.id, 'cancelled');
  else await refreshBilled(context, settled);
  if (invoice.kind === 'deposit' || invoice.deducted_minor > 0) await followDeposits(context, invoice.agreement_id);
  if (settled.platform_status !== '' && !undeliveredStatuses.includes(settled.platform_status))
    context.notify('to-transmit', platformStatusText.transmitCredit({ invoice: invoice.number, number: note.number }));
  if (settled.overpaid_minor > 0) {
    const amount = showAmount(settled.overpaid_minor, uncredited.currency);
    context.notify('overpaid', creditNoteRuleText.toRefund({ number: invoice.number, amount }));
  }
  return note;
}
