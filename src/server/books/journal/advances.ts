import type { Posting } from '../../../domain/books/journal.ts';
import type { Day } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { sumOf } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { Advance } from '../reports/advances.ts';
import { readAdvances } from '../reports/advances.ts';
import { loadHome } from '../reports/home.ts';
import type { Chart } from './chart.ts';
/** What deposits put on the account of advances, and what the invoices that deduct them take off it. */
export interface AdvanceBook {
  /** A posting for each customer whose advances stand before that day. */
  before(day: Day): Posting[];
  /** Those of an invoice, or of one of its credit notes. */
  postingsOf(invoiceId: number, creditNoteId?: number): Posting[];
}

export async function advanceBook(context: Context, chart: Chart, end: Day): Promise<AdvanceBook> {
  const advances = await readAdvances(context, await loadHome(context), end);
  const postings = (some: readonly Advance[]): Posting[] =>
    [...groupBy(some, ({ customer_id }) => customer_id)].map(([id, own]) => ({
      account: chart.accounts.advances,
      auxiliary: chart.customer(id),
      amountMinor: -sumOf(own, 'minor'),
    }));
  const byDocument = groupBy(advances, ({ invoice_id, credit_note_id }) => `${invoice_id} ${credit_note_id}`);
  return {
    before: (day) => postings(advances.filter(({ date }) => date < day)),
    postingsOf: (invoiceId, creditNoteId) => postings(byDocument.get(`${invoiceId} ${creditNoteId}`) ?? []),
  };
}
