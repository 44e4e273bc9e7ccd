import { sql } from 'kysely';
import {
  type JournalEntry,
  type Posting,
  usualAccounts,
  withExchangeDifference,
} from '../../../domain/books/journal.ts';
import type { Period } from '../../../domain/calendar.ts';
import { prorate } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { Chart } from './chart.ts';
import type { Book } from './customers.ts';

/** An opening balance has no day, and so no rate of its own: a foreign one is converted at today's. */
async function openingBalances({ store }: Context, chart: Chart, year: Period): Promise<Posting[]> {
  const earlier = await store
    .from('transactions')
    .select(['account_id', sql<number>`sum(amount_minor)`.as('amount'), sql<number>`sum(home_minor)`.as('home')])
    .where('date', '<', year.start)
    .groupBy('account_id')
    .execute();
  return chart.banks.map(({ id, opening_minor, currency_id }) => {
    const { amount = 0, home = 0 } = earlier.find(({ account_id }) => account_id === id) ?? {};
    return chart.bankPosting(id, opening_minor + amount, chart.toHome(opening_minor, currency_id) + home);
  });
}

async function paymentEntries({ store }: Context, chart: Chart, year: Period): Promise<JournalEntry[]> {
  const payments = await store
    .from('payments')
    .selectAll()
    .where('date', '>=', year.start)
    .where('date', '<=', year.end)
    .orderBy('id')
    .execute();
  return payments.map((payment) => {
    const { home_minor, category_id, kind } = payment;
    const vatMinor = prorate(home_minor, payment.vat_minor, payment.amount_minor);
    const charge = chart.category(
      category_id,
      kind === 'supplier' ? usualAccounts.subcontracting : usualAccounts.purchases,
    );
    return {
      journal: 'BQ',
      date: payment.date,
      piece: payment.reference || `PAI-${payment.id}`,
      label: chart.contactName(payment.contact_id) || payment.notes.split('\n', 1)[0] || charge.name,
      postings: [
        { account: charge, amountMinor: home_minor - vatMinor },
        { account: usualAccounts.vatDeductible, amountMinor: vatMinor },
        chart.bankPosting(payment.account_id, -payment.account_minor, -home_minor),
      ],
    };
  });
}

async function transferEntries({ store }: Context, chart: Chart, year: Period): Promise<JournalEntry[]> {
  const legs = await store
    .from('transactions')
    .select(['transfer_id', 'date', 'account_id', 'amount_minor', 'home_minor'])
    .where('transfer_id', 'is not', null)
    .where('date', '>=', year.start)
    .where('date', '<=', year.end)
    .orderBy('transfer_id')
    .orderBy('amount_minor', 'desc')
    .execute();
  return legs.flatMap((arrival, index) => {
    if (index % 2 === 1) return [];
    const postings = legs
      .slice(index, index + 2)
      .map((leg) => chart.bankPosting(leg.account_id, leg.amount_minor, leg.home_minor));
    return {
      journal: 'BQ',
      date: arrival.date,
      piece: `VIR-${arrival.transfer_id}`,
      label: 'Virement interne',
      postings: withExchangeDifference(postings),
    };
  });
}

/** What moves a bank account without touching a customer's. */
export async function bankBook(context: Context, chart: Chart, year: Period): Promise<Book> {
  const entries = [...(await paymentEntries(context, chart, year)), ...(await transferEntries(context, chart, year))];
  return { opening: await openingBalances(context, chart, year), entries };
}
