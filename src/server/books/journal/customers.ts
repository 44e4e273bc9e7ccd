import {
  type JournalEntry,
  lettersFor,
  type Posting,
  usualAccounts,
  withExchangeDifference,
} from '../../../domain/books/journal.ts';
import type { Period } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { type Minor, sum } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { advanceBook } from './advances.ts';
import type { Chart } from './chart.ts';
import { byDate, type OpenItem, readEvents, readInvoices } from './invoice-events.ts';
import { readOnAccount, readUses } from './on-account.ts';

export interface Book {
  readonly opening: readonly Posting[];
  readonly entries: readonly JournalEntry[];
}

interface ItemBook extends Book {
  readonly entries: readonly (JournalEntry & { readonly useId?: number })[];
}

/**
 * The customer's account always holds what is left of the item, converted once at the item's rate, as the aged
 * report shows it. Each event moves the account by the change in that figure, so no rounding builds up.
 */
function bookOf(chart: Chart, item: OpenItem, year: Period): ItemBook {
  const { events, worth, letters, piece } = item;
  const last = events.at(-1);
  const isSettled = sum(events.map(({ owedMinor }) => owedMinor)) === 0;
  const posting = (fromMinor: Minor, byMinor: Minor): Posting => ({
    account: usualAccounts.customers,
    auxiliary: chart.customer(item.customer_id),
    amountMinor: worth(fromMinor + byMinor) - worth(fromMinor),
    foreign: chart.foreign(byMinor, item.currency_id),
    lettering: isSettled && last ? { letters, date: last.date } : undefined,
  });

  let owed = sum(events.filter(({ date }) => date < year.start).map(({ owedMinor }) => owedMinor));
  const opening = owed === 0 ? [] : [{ ...posting(0, owed), piece }];
  const entries = events
    .filter(({ date }) => date >= year.start)
    .map(({ owedMinor, counterpart, ...heading }) => {
      const customer = posting(owed, owedMinor);
      owed += owedMinor;
      return { ...heading, postings: [customer, ...counterpart(customer.amountMinor)] };
    });
  return { opening, entries };
}

/** Invoices, credit notes, receipts, refunds, write-offs and uses of credit. */
export async function customerBook(context: Context, chart: Chart, year: Period): Promise<Book> {
  const advances = await advanceBook(context, chart, year);
  const eventsOf = await readEvents(context, chart, year, advances);
  const uses = await readUses(context, chart, year.end);
  const invoices = (await readInvoices(context)).map(
    (invoice): OpenItem => ({
      customer_id: invoice.customer_id,
      currency_id: invoice.currency_id,
      piece: invoice.number,
      letters: lettersFor(invoice.id),
      events: [...eventsOf(invoice), ...uses.ofInvoice(invoice.id)].sort(byDate),
      worth: (owedMinor) => chart.toHome(owedMinor, invoice.currency_id, invoice.exchange_rate),
    }),
  );
  const books = [...invoices, ...(await readOnAccount(context, chart, year, uses))].map((item) =>
    bookOf(chart, item, year),
  );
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
    opening: [...books, advances].flatMap((book) => book.opening),
    entries: [...whole, ...joined].map((entry) => ({ ...entry, postings: withExchangeDifference(entry.postings) })),
  };
}
