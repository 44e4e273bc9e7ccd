import { sql } from 'kysely';
import type { Posting } from '../../../domain/books/journal.ts';
import { journals } from '../../../domain/books/journal.ts';
import type { SaleStep } from '../../../domain/books/sale-steps.ts';
import type { Day, Period } from '../../../domain/calendar.ts';
import { addDays } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { prorate, sum, sumOf } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { BookedInvoice, InvoiceEvent, InvoiceHistory } from '../history/invoices.ts';
import { invoiceHistories, invoicesActiveIn } from '../history/invoices.ts';
import { remainders } from '../reports/aged.ts';
import type { Home } from '../reports/home.ts';
import { loadHome } from '../reports/home.ts';
import { within } from '../reports/period.ts';
import type { AdvanceBook } from './advances.ts';
import { advanceBook } from './advances.ts';
import type { Chart } from './chart.ts';
import type { Book, Draft } from './draft.ts';
import type { SaleLines } from './sale-lines.ts';
import { readSaleLines } from './sale-lines.ts';

type Step = SaleStep<InvoiceEvent>;

function dueVatOf({ rates }: InvoiceHistory, { due }: Step): Minor {
  return sum(due.slice(0, rates.length));
}

/** The VAT that is billed and neither due nor lost. */
function waitingOf(history: InvoiceHistory, step: Step): Minor {
  return step.billedVat - dueVatOf(history, step) - step.lostVat;
}

/**
 * The customer's account always holds what is left of the invoice, converted once at its rate, as the aged report shows
 * it. Each event moves the account by the change in that figure, so no rounding builds up.
 */
function owedPosting(chart: Chart, invoice: BookedInvoice, fromMinor: Minor, byMinor: Minor): Posting {
  const worth = (minor: Minor): Minor => chart.toHome(minor, invoice.currency_id, invoice.exchange_rate);
  return {
    account: chart.accounts.customers,
    auxiliary: chart.customer(invoice.customer_id),
    amountMinor: worth(fromMinor + byMinor) - worth(fromMinor),
    foreign: chart.foreign(byMinor, invoice.currency_id),
    item: `I${invoice.id}`,
  };
}

/** Sales take what VAT and advances leave, so a conversion's rounding never unbalances the entry. A deposit has none. */
function salePostings(
  chart: Chart,
  { invoice, rates }: InvoiceHistory,
  { event, billedVat }: Step,
  own: Posting,
  lines: SaleLines,
  advances: readonly Posting[],
): Posting[] {
  if (invoice.kind === 'deposit') return [...advances];
  const { subtotal_minor } = event.note ?? invoice;
  const baseMinor = event.parts ? sum(event.parts.slice(rates.length)) : sumOf(rates, 'base_minor');
  const discounted =
    subtotal_minor === 0 ? lines.rebilledMinor : prorate(lines.rebilledMinor, baseMinor, subtotal_minor);
  const rebilled = (event.note ? 1 : -1) * chart.toHome(discounted, invoice.currency_id, invoice.exchange_rate);
  const sold = billedVat - own.amountMinor - sumOf(advances, 'amountMinor') - rebilled;
  return [
    { account: chart.category(invoice.category_id, chart.accounts.sales), amountMinor: sold },
    { account: chart.accounts.rebilled, amountMinor: rebilled },
    ...advances,
  ];
}

function headingOf({ id, number, kind }: BookedInvoice, event: InvoiceEvent): Omit<Draft, 'date' | 'postings'> {
  const { note, revenueId, useId, minor } = event;
  if (note)
    return {
      journal: journals.sales,
      piece: note.number,
      label: `Avoir sur ${number}`,
      sources: [{ noun: 'credit-note', id: note.id }],
    };
  if (event.kind === 'issue')
    return {
      journal: journals.sales,
      piece: number,
      label: kind === 'deposit' ? 'Facture d’acompte' : 'Facture',
      sources: [{ noun: 'invoice', id }],
    };
  if (revenueId)
    return { journal: `revenue ${revenueId}`, piece: number, label: minor > 0 ? 'Règlement' : 'Remboursement' };
  if (useId) return { journal: journals.sundry, piece: number, label: 'Imputation', pair: `use ${useId}` };
  return {
    journal: journals.sundry,
    piece: number,
    label: event.kind === 'loss' ? 'Perte sur créance' : 'Écart de règlement',
  };
}

async function draftsOf(
  context: Context,
  chart: Chart,
  advances: AdvanceBook,
  histories: readonly InvoiceHistory[],
  start: Day,
): Promise<Draft[]> {
  const { accounts } = chart;
  const ofInvoice = await readSaleLines(
    context,
    chart,
    'invoice',
    histories.map(({ invoice }) => invoice.id),
  );
  const ofNote = await readSaleLines(
    context,
    chart,
    'credit_note',
    histories.flatMap(({ steps }) => steps.flatMap(({ event }) => event.note?.id ?? [])),
  );
  return histories.flatMap((history) => {
    const { invoice, rates } = history;
    let owed = 0;
    return history.steps.flatMap((step): Draft[] => {
      const { date, kind, minor, note } = step.event;
      owed -= minor;
      if (date < start || kind === 'work') return [];
      const own = owedPosting(chart, invoice, owed + minor, -minor);
      const lines = note ? ofNote(note.id) : ofInvoice(invoice.id);
      const givenUp = kind === 'loss' || kind === 'remainder' ? -own.amountMinor : 0;
      const postings = [
        own,
        ...(kind === 'issue' || note
          ? salePostings(chart, history, step, own, lines, advances.postingsOf(invoice.id, note?.id))
          : []),
        {
          account: kind === 'remainder' ? accounts.remainders : accounts.badDebts,
          amountMinor: givenUp - step.lostVat,
        },
        { account: accounts.vatToCollect, amountMinor: -waitingOf(history, step) },
        ...rates.flatMap((rate, index) => lines.vatPostings(rate, step.due[index] ?? 0)),
      ];
      const heading = headingOf(invoice, step.event);
      return [{ ...heading, date, postings, label: `${heading.label} ${chart.contactName(invoice.customer_id)}` }];
    });
  });
}

/** An invoice that was imported was sold in other books. It is an opening balance, of the year in which it is dated too. */
async function openingOf(context: Context, chart: Chart, home: Home, year: Period): Promise<Posting[]> {
  const { store } = context;
  const before = addDays(year.start, -1);
  const { rows } = await sql<{ id: number }>`select id from (${remainders(context, before)}) as remainders`.execute(
    store.transaction.db,
  );
  const imported = await store
    .from('invoices')
    .select('id')
    .where('imported', '=', 1)
    .where(within('issue_date', year))
    .execute();
  const ids = [...new Set([...rows, ...imported].map(({ id }) => id))].sort((a, b) => a - b);
  const postings: Posting[] = [];
  let waiting = 0;
  for await (const histories of invoiceHistories(context, home, ids, before))
    for (const history of histories) {
      const { invoice, steps } = history;
      postings.push({
        ...owedPosting(chart, invoice, 0, -sum(steps.map(({ event }) => event.minor))),
        piece: invoice.number,
      });
      waiting += sum(steps.map((step) => waitingOf(history, step)));
    }
  return [...postings, { account: chart.accounts.vatToCollect, amountMinor: -waiting }];
}

/** Invoices, credit notes, receipts, refunds, write-offs and uses of credit. */
export async function customerBook(context: Context, chart: Chart, end: Day): Promise<Book> {
  const [home, advances] = [await loadHome(context), await advanceBook(context, chart, end)];
  return {
    opening: async (year) => [...(await openingOf(context, chart, home, year)), ...advances.before(year.start)],
    async drafts(period) {
      const drafts: Draft[][] = [];
      for await (const histories of invoiceHistories(
        context,
        home,
        await invoicesActiveIn(context, period),
        period.end,
      ))
        drafts.push(await draftsOf(context, chart, advances, histories, period.start));
      return drafts.flat();
    },
  };
}
