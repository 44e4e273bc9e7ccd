import {
  type JournalEntry,
  lettersFor,
  type Posting,
  usualAccounts,
  withExchangeDifference,
} from '../../../domain/books/journal.ts';
import type { Period } from '../../../domain/calendar.ts';
import { type Minor, sum } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { Chart } from './chart.ts';
import { type InvoiceEvent, type JournalInvoice, readEvents, readInvoices } from './invoice-events.ts';

export interface Book {
  readonly opening: readonly Posting[];
  readonly entries: readonly JournalEntry[];
}

/**
 * The customer's account always holds what is left on the invoice, converted once at the invoice's rate, as the aged
 * report shows it. Each event moves the account by the change in that figure, so no rounding builds up.
 */
function bookOf(chart: Chart, invoice: JournalInvoice, events: readonly InvoiceEvent[], year: Period): Book {
  const worth = (owedMinor: Minor): Minor => chart.toHome(owedMinor, invoice.currency_id, invoice.exchange_rate);
  const last = events.at(-1);
  const isSettled = sum(events.map(({ owedMinor }) => owedMinor)) === 0;
  const posting = (fromMinor: Minor, byMinor: Minor): Posting => ({
    account: usualAccounts.customers,
    auxiliary: chart.customer(invoice.customer_id),
    amountMinor: worth(fromMinor + byMinor) - worth(fromMinor),
    foreign: chart.foreign(byMinor, invoice.currency_id),
    lettering: isSettled && last ? { letters: lettersFor(invoice.id), date: last.date } : undefined,
  });

  let owed = sum(events.filter(({ date }) => date < year.start).map(({ owedMinor }) => owedMinor));
  const opening = owed === 0 ? [] : [{ ...posting(0, owed), piece: invoice.number }];
  const entries = events
    .filter(({ date }) => date >= year.start)
    .map(({ owedMinor, counterpart, ...heading }) => {
      const customer = posting(owed, owedMinor);
      owed += owedMinor;
      return { ...heading, postings: withExchangeDifference([customer, ...counterpart(customer.amountMinor)]) };
    });
  return { opening, entries };
}

/** Invoices, credit notes, receipts, refunds and write-offs. */
export async function customerBook(context: Context, chart: Chart, year: Period): Promise<Book> {
  const eventsOf = await readEvents(context, chart, year);
  const books = (await readInvoices(context)).map((invoice) => bookOf(chart, invoice, eventsOf(invoice), year));
  return { opening: books.flatMap((book) => book.opening), entries: books.flatMap((book) => book.entries) };
}
