import { sql } from 'kysely';
import { type JournalEntry, type Posting, withExchangeDifference } from '../../../domain/books/journal.ts';
import type { Period } from '../../../domain/calendar.ts';
import type { Context } from '../../core/context.ts';
import type { Chart } from './chart.ts';
import type { Book } from './open-items.ts';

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

/** Opening balances, and transfers. */
export async function bankBook(context: Context, chart: Chart, year: Period): Promise<Book> {
  const entries = await transferEntries(context, chart, year);
  return { opening: await openingBalances(context, chart, year), entries };
}
