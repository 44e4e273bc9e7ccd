import { type Posting, usualAccounts } from '../../../domain/books/journal.ts';
import type { Period } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { totalOf } from '../../../domain/sales/deposits.ts';
import type { Context } from '../../core/context.ts';
import { type Advance, readAdvances } from '../reports/advances.ts';
import { loadHome } from '../reports/home.ts';
import type { Chart } from './chart.ts';

/** What deposits put on the account of advances, and what the invoices that deduct them take off it. */
export interface AdvanceBook {
  /** A posting for each customer whose advances stand at the start of the year. */
  readonly opening: readonly Posting[];
  /** Those of an invoice, or of one of its credit notes. */
  postingsOf(invoiceId: number, creditNoteId?: number): Posting[];
}

export async function advanceBook(context: Context, chart: Chart, year: Period): Promise<AdvanceBook> {
  const advances = await readAdvances(context, await loadHome(context), year.end);
  const postings = (some: readonly Advance[]): Posting[] =>
    [...groupBy(some, ({ customer_id }) => customer_id)]
      .map(([id, own]) => ({
        account: usualAccounts.advances,
        auxiliary: chart.customer(id),
        amountMinor: -totalOf(own),
      }))
      .filter(({ amountMinor }) => amountMinor !== 0);
  const byDocument = groupBy(advances, ({ invoice_id, credit_note_id }) => `${invoice_id} ${credit_note_id}`);
  return {
    opening: postings(advances.filter(({ date }) => date < year.start)),
    postingsOf: (invoiceId, creditNoteId) => postings(byDocument.get(`${invoiceId} ${creditNoteId}`) ?? []),
  };
}
