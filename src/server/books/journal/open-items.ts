import type { JournalEntry, Posting } from '../../../domain/books/journal.ts';
import { withExchangeDifference } from '../../../domain/books/journal.ts';
import type { Period } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { sum } from '../../../domain/money.ts';
import type { Chart } from './chart.ts';
import type { OpenItem } from './invoice-events.ts';
export interface Book {
  readonly opening: readonly Posting[];
  readonly entries: readonly JournalEntry[];
}

interface ItemBook extends Book {
  readonly entries: readonly (JournalEntry & { readonly useId?: number })[];
}

/**
 * The party's account always holds what is left of the item, converted once at the item's rate, as the aged
 * report shows it. Each event moves the account by the change in that figure, so no rounding builds up.
 */
function bookOf(chart: Chart, item: OpenItem, year: Period): ItemBook {
  const { events, worth, letters, piece } = item;
  const last = events.at(-1);
  const isSettled = sum(events.map(({ owedMinor }) => owedMinor)) === 0;
  const posting = (fromMinor: Minor, byMinor: Minor): Posting => ({
    account: item.account,
    auxiliary: chart.customer(item.contactId),
    amountMinor: worth(fromMinor + byMinor) - worth(fromMinor),
    foreign: chart.foreign(byMinor, item.currency_id),
    lettering: isSettled && last ? { letters, date: last.date } : undefined,
  });

  let owed = sum(events.filter(({ date }) => date < year.start).map(({ owedMinor }) => owedMinor));
  const opening = owed === 0 ? [] : [{ ...posting(0, owed), piece }];
  const entries = events
    .filter(({ date }) => date >= year.start)
    .map(({ owedMinor, counterpart, ...heading }) => {
      const own = posting(owed, owedMinor);
      owed += owedMinor;
      return { ...heading, postings: [own, ...counterpart(own.amountMinor)] };
    });
  return { opening, entries };
}

/** The two sides of a use of credit make one entry. */
export function itemBook(chart: Chart, items: readonly OpenItem[], year: Period): Book {
  const books = items.map((item) => bookOf(chart, item, year));
  const sides = books.flatMap((book) => book.entries);
  const whole = sides.filter(({ useId }) => useId === undefined);
  const pairs = groupBy(
    sides.filter(({ useId }) => useId !== undefined),
    ({ useId }) => useId,
  );
  const joined = [...pairs.values()].map((pair) => ({
    ...pair[0],
    postings: pair.flatMap(({ postings }) => postings),
  }));
  return {
    opening: books.flatMap((book) => book.opening),
    entries: [...whole, ...joined].map((entry) => ({ ...entry, postings: withExchangeDifference(entry.postings) })),
  };
}
