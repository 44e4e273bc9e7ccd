import { lettersFor, usualAccounts } from '../../../domain/books/journal.ts';
import type { Period } from '../../../domain/calendar.ts';
import type { Context } from '../../core/context.ts';
import { advanceBook } from './advances.ts';
import type { Chart } from './chart.ts';
import { byDate, type OpenItem, readEvents, readInvoices } from './invoice-events.ts';
import { readOnAccount, readUses } from './on-account.ts';
import type { Book } from './open-items.ts';
import { itemBook } from './open-items.ts';

/** Invoices, credit notes, receipts, refunds, write-offs and uses of credit. */
export async function customerBook(context: Context, chart: Chart, year: Period): Promise<Book> {
  const advances = await advanceBook(context, chart, year);
  const eventsOf = await readEvents(context, chart, year, advances);
  const uses = await readUses(context, chart, year.end);
  const invoices = (await readInvoices(context)).map(
    (invoice): OpenItem => ({
      account: usualAccounts.customers,
      contactId: invoice.customer_id,
      currency_id: invoice.currency_id,
      piece: invoice.number,
      letters: lettersFor(invoice.id),
      events: [...eventsOf(invoice), ...uses.ofInvoice(invoice.id)].sort(byDate),
      worth: (owedMinor) => chart.toHome(owedMinor, invoice.currency_id, invoice.exchange_rate),
    }),
  );
  const { opening, entries } = itemBook(
    chart,
    [...invoices, ...(await readOnAccount(context, chart, year, uses))],
    year,
  );
  return { entries, opening: [...opening, ...advances.opening] };
}
