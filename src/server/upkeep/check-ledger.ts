import { sql } from 'kysely';
import type { Day } from '../../domain/calendar.ts';
import type { Minor } from '../../domain/money.ts';
import type { Source } from '../banking/ledger.ts';
import type { Context } from '../core/context.ts';
import type { Row } from '../db/tables/index.ts';
import { columnsAgainst, type Figures, type Findings } from './findings.ts';

type Booking = readonly [date: Day, accountId: number, amountMinor: Minor];

function spelled(bookings: readonly Booking[]): string | null {
  return (
    bookings
      .map((booking) => booking.join('/'))
      .sort()
      .join() || null
  );
}

async function bookedAs({ store }: Context, [column, id]: Source, expected: readonly Booking[]): Promise<Figures> {
  const rows = await store
    .from('transactions')
    .select(['date', 'account_id', 'amount_minor'])
    .where(column, '=', id)
    .execute();
  return {
    transactions: [spelled(rows.map((row) => [row.date, row.account_id, row.amount_minor])), spelled(expected)],
  };
}

async function accountFigures({ store }: Context, account: Row<'accounts'>): Promise<Figures> {
  const { moved } = await store
    .from('transactions')
    .select(sql<Minor>`coalesce(sum(amount_minor), 0)`.as('moved'))
    .where('account_id', '=', account.id)
    .executeTakeFirstOrThrow();
  return columnsAgainst(account, { balance_minor: account.opening_minor + moved });
}

/** Each movement has exactly its own transactions, and each balance is what the transactions add up to. */
export async function checkLedger(context: Context, findings: Findings): Promise<void> {
  await findings.compare('revenues', (row) =>
    bookedAs(context, ['revenue_id', row.id], [[row.date, row.account_id, row.account_minor]]),
  );
  await findings.compare('payments', (row) =>
    bookedAs(context, ['payment_id', row.id], [[row.date, row.account_id, -row.account_minor]]),
  );
  await findings.compare('transfers', (row) =>
    bookedAs(
      context,
      ['transfer_id', row.id],
      [
        [row.date, row.from_account_id, -row.amount_minor],
        [row.date, row.to_account_id, row.to_minor],
      ],
    ),
  );
  await findings.compare('accounts', (row) => accountFigures(context, row));
}
