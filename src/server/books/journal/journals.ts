import type { JournalEntry, NumberedEntry, Posting } from '../../../domain/books/journal.ts';
import { isPosted, journals, withDifference } from '../../../domain/books/journal.ts';
import type { Day, Month, Period } from '../../../domain/calendar.ts';
import { addMonths, byDate, dayIn, financialYearOf, monthOf, periodOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Context } from '../../core/context.ts';
import { knownYear } from '../../reference/settings/financial-year.ts';
import { storedIn, storedThrough } from '../closed/stored.ts';
import { bankBook } from './banks.ts';
import type { Chart } from './chart.ts';
import { readChart } from './chart.ts';
import { costBook } from './costs.ts';
import { customerBook } from './customers.ts';
import type { Draft } from './draft.ts';
import { onAccountBook } from './on-account.ts';
import { supplierBook } from './suppliers.ts';
/** The books of a company, ready to give the entries of any period up to a day. */
export interface Journals {
  readonly chart: Chart;
  opening(year: Period): Promise<JournalEntry[]>;
  /** In the order of their dates. */
  entries(period: Period): Promise<JournalEntry[]>;
}

/** A posting of nothing is left out, and so is an entry with no other. In place, since a month has thousands. */
function posted(entries: readonly JournalEntry[]): JournalEntry[] {
  return entries
    .map((entry) => Object.assign(entry, { postings: entry.postings.filter(isPosted) }))
    .filter(({ postings }) => postings.length > 0);
}

export async function openJournals(context: Context, end: Day): Promise<Journals> {
  const chart = await readChart(context);
  const { tradeLoss, tradeGain, opening } = chart.accounts;
  const books = [
    await customerBook(context, chart, end),
    await onAccountBook(context, chart, end),
    supplierBook(context, chart),
    costBook(context, chart),
  ];
  const banks = await bankBook(context, chart, end);
  return {
    chart,
    async opening(year) {
      const balances: Posting[][] = [];
      for (const book of [...books, banks]) balances.push(await book.opening(year));
      const postings = withDifference(balances.flat(), opening, opening);
      return posted([
        { journal: journals.opening, date: year.start, piece: 'AN', label: 'Solde d’ouverture', postings },
      ]);
    },
    async entries(period) {
      const movements = new Map<string, Draft>();
      const others: (JournalEntry & Pick<Draft, 'pair'>)[] = [];
      for (const book of books)
        for (const draft of await book.drafts(period))
          if (typeof draft.journal === 'string') movements.set(draft.journal, draft);
          else others.push({ ...draft, journal: draft.journal });
      const joined = [...groupBy(others, (entry) => entry.pair ?? entry).values()].map((sides) => {
        const [{ pair, ...entry }] = sides;
        return {
          ...entry,
          postings: withDifference(
            sides.flatMap(({ postings }) => postings),
            tradeLoss,
            tradeGain,
          ),
        };
      });
      return posted([...joined, ...(await banks.entries(period, movements))]).sort(byDate);
    },
  };
}

/**
 * Each month's entries, numbered from 1 in each financial year. A locked month gives those that were stored. The months
 * before `first` in its year are gone through too, for their count.
 */
export async function* numberedMonths(
  context: Context,
  books: Journals,
  first: Month,
  last: Month,
): AsyncGenerator<{ month: Month; entries: NumberedEntry[] }> {
  const known = knownYear(context);
  const stored = await storedThrough(context);
  const isLocked = (month: Month): boolean => month <= stored;
  let year = financialYearOf(known, dayIn(first, 1));
  let number = 0;
  for (let month = isLocked(last) ? first : monthOf(year.start); month <= last; month = addMonths(month, 1)) {
    const found: (JournalEntry & { number?: number })[] = isLocked(month)
      ? await storedIn(context, month, 'entries')
      : await books.entries(periodOf(month));
    const entries = found.splice(0).map((entry) => {
      if (entry.date < year.start || entry.date > year.end) [year, number] = [financialYearOf(known, entry.date), 0];
      number = entry.number ?? number + 1;
      return Object.assign(entry, { number });
    });
    if (month >= first) yield { month, entries };
  }
}
