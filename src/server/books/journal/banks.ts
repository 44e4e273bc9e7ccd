import { sql } from 'kysely';
import type { Holding, JournalEntry, Posting } from '../../../domain/books/journal.ts';
import { bookValueOf, withDifference } from '../../../domain/books/journal.ts';
import type { Day, Period } from '../../../domain/calendar.ts';
import { latest } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { sum, sumOf } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { within } from '../reports/period.ts';
import type { Chart } from './chart.ts';
import type { Draft } from './draft.ts';

const columns = [
  'transactions.id',
  'transactions.account_id',
  'transactions.date',
  'transactions.amount_minor',
  'home_minor',
] as const;

type Moved = Pick<
  Row<'transactions'>,
  'id' | 'account_id' | 'date' | 'amount_minor' | 'home_minor' | 'revenue_id' | 'payment_id' | 'transfer_id'
>;

export interface BankBook {
  opening(year: Period): Promise<Posting[]>;
  /** Gives each movement its bank's side, and adds the transfers. */
  entries(period: Period, drafts: ReadonlyMap<string, Draft>): Promise<JournalEntry[]>;
}

function openingOf(chart: Chart, { opening_minor, opening_rate, currency_id }: Row<'accounts'>): Holding {
  return { minor: opening_minor, homeMinor: chart.toHome(opening_minor, currency_id, opening_rate ?? undefined) };
}

/** By transaction of a foreign account: what its book value adds to its value on the day. */
async function revaluations(
  { store }: Context,
  chart: Chart,
  end: Day,
): Promise<Map<number, { accountId: number; date: Day; minor: Minor }>> {
  const found = new Map<number, { accountId: number; date: Day; minor: Minor }>();
  for (const bank of chart.banks.filter(({ currency_id }) => currency_id !== chart.home.id)) {
    const own = store.from('transactions').select(columns).where('account_id', '=', bank.id).where('date', '<=', end);
    let held = openingOf(chart, bank);
    for (const { id, date, amount_minor, home_minor } of await own.orderBy('date').orderBy('id').execute()) {
      const homeMinor = bookValueOf(held, { minor: amount_minor, homeMinor: home_minor });
      held = { minor: held.minor + amount_minor, homeMinor: held.homeMinor + homeMinor };
      if (homeMinor !== home_minor) found.set(id, { accountId: bank.id, date, minor: homeMinor - home_minor });
    }
  }
  return found;
}

/** Each leg is an entry of its own bank's journal. */
function transferDraft(chart: Chart, { transfer_id, date, home_minor }: Moved): Omit<Draft, 'journal'> {
  return {
    date,
    piece: `VIR-${transfer_id}`,
    label: 'Virement interne',
    postings: [{ account: chart.accounts.transfers, amountMinor: -home_minor }],
  };
}

export async function bankBook(context: Context, chart: Chart, end: Day): Promise<BankBook> {
  const { store } = context;
  const { tradeLoss, tradeGain, bankLoss, bankGain } = chart.accounts;
  const revalued = await revaluations(context, chart, end);

  /** The movements are those of one statement line, or one alone. */
  function entryOf(
    moved: readonly [Moved, ...Moved[]],
    drafts: ReadonlyMap<string, Draft>,
    lineId: number | null,
  ): JournalEntry {
    const [{ account_id }] = moved;
    const parts = moved.map((one) => {
      const draft =
        drafts.get(one.revenue_id ? `revenue ${one.revenue_id}` : `payment ${one.payment_id}`) ??
        transferDraft(chart, one);
      const [, ...others] = withDifference(
        [chart.bankPosting(account_id, 0, one.home_minor), ...draft.postings],
        tradeLoss,
        tradeGain,
      );
      return { ...draft, postings: others };
    });
    const bookMinor = sum(moved.map(({ id, home_minor }) => home_minor + (revalued.get(id)?.minor ?? 0)));
    const bank = chart.bankPosting(account_id, sumOf(moved, 'amount_minor'), bookMinor);
    const [only] = parts.length === 1 ? parts : [];
    const others =
      only?.postings ??
      parts.flatMap(({ postings, piece, label }) => postings.map((posting) => ({ ...posting, piece, label })));
    return {
      journal: chart.bankJournal(account_id),
      date: latest('', ...moved.map(({ date }) => date)),
      piece: only?.piece ?? `REL-${lineId}`,
      label: only?.label ?? `${parts[0]?.label} +${parts.length - 1}`,
      postings: withDifference([...others, bank], bankLoss, bankGain),
      sources: parts.flatMap(({ sources = [] }) => sources),
    };
  }

  return {
    async opening({ start }) {
      const earlier = await store
        .from('transactions')
        .select(['account_id', sql<number>`sum(amount_minor)`.as('amount'), sql<number>`sum(home_minor)`.as('home')])
        .where('date', '<', start)
        .groupBy('account_id')
        .execute();
      return chart.banks.map((bank) => {
        const { amount = 0, home = 0 } = earlier.find(({ account_id }) => account_id === bank.id) ?? {};
        const { minor, homeMinor } = openingOf(chart, bank);
        const differences = [...revalued.values()].filter(
          ({ accountId, date }) => accountId === bank.id && date < start,
        );
        return chart.bankPosting(bank.id, minor + amount, homeMinor + home + sumOf(differences, 'minor'));
      });
    },
    async entries(period, drafts) {
      const line = sql<
        number | null
      >`(select min(line_id) from statement_matches join statement_lines holder on holder.id = line_id
        where transaction_id = transactions.id and holder.account_id = transactions.account_id)`;
      const moved = await store
        .from('transactions')
        .select([...columns, 'revenue_id', 'payment_id', 'transfer_id', line.as('lineId')])
        .where(within('date', period))
        .orderBy('id')
        .execute();
      return [...groupBy(moved, ({ id, lineId }) => lineId ?? -id).values()].map((own) =>
        entryOf(own, drafts, own[0].lineId),
      );
    },
  };
}
