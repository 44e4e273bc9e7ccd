import type { JournalEntry, Posting } from '../../../domain/books/journal.ts';
import type { Period } from '../../../domain/calendar.ts';
/** What moved a bank account: a revenue or a payment, by its id. */
export type MovementKey = `${'revenue' | 'payment'} ${number}`;

/** An entry as one book knows it. That of a movement lacks its bank's side, and so its journal. */
export interface Draft extends Omit<JournalEntry, 'journal'> {
  readonly journal: JournalEntry['journal'] | MovementKey;
  /** The two sides of a use of credit make one entry. */
  readonly pair?: string | undefined;
}

export interface Book {
  /** What it carries into a year. */
  opening(year: Period): Promise<Posting[]>;
  drafts(period: Period): Promise<Draft[]>;
}
