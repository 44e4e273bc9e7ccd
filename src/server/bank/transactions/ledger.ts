import type Big from 'big.js';
import type { Day } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { exact, type Minor, roundMinor } from '../../../domain/money.ts';
import { slipText } from '../../../i18n/core/slips.ts';
import type { Context } from '../../core/context.ts';
import type { NewRow, Row } from '../../tables.ts';

/** The movement that transactions stand for. */
export type Source = readonly [column: 'revenue_id' | 'payment_id' | 'transfer_id', id: number];

export type Entry = Omit<NewRow<'transactions'>, Source[0]>;

async function addToBalance({ store }: Context, accountId: number, amountMinor: Minor | Big): Promise<void> {
  const account = await store.get('accounts', accountId);
  await store.derive('accounts', account, {
    balance_minor: roundMinor(exact(account.balance_minor).plus(amountMinor)),
  });
}

export function warnIfFuture({ today, notify }: Context, day: Day): void {
  if (day > today) notify('future-date', slipText.futureMovement({ day }));
}

/** The transactions of many new movements, with one change to each balance. */
export async function bookNew(context: Context, entries: readonly NewRow<'transactions'>[]): Promise<void> {
  await context.store.append('transactions', entries);
  for (const [accountId, own] of groupBy(entries, ({ account_id }) => account_id))
    await addToBalance(
      context,
      accountId,
      own.reduce((total, { amount_minor }) => total.plus(amount_minor), exact(0)),
    );
}

/**
 * Makes a movement's transactions these, and moves the balances with them: none when it is being deleted, one for a
 * revenue or a payment, two for a transfer. A transaction keeps its id through a change.
 */
export async function book(
  context: Context,
  [column, id]: Source,
  entries: readonly Entry[],
): Promise<Row<'transactions'>[]> {
  const { store } = context;
  const before = await store.parts('transactions', column, id);
  for (const old of before) await addToBalance(context, old.account_id, -old.amount_minor);
  for (const old of before.slice(entries.length)) await store.remove('transactions', old, { audited: false });

  const day = entries[0]?.date;
  if (day && day !== before[0]?.date) warnIfFuture(context, day);

  const booked: Row<'transactions'>[] = [];
  for (const [index, entry] of entries.entries()) {
    const old = before[index];
    booked.push(
      old
        ? await store.derive('transactions', old, entry)
        : await store.insert('transactions', { ...entry, [column]: id }, { audited: false }),
    );
    await addToBalance(context, entry.account_id, entry.amount_minor);
  }
  return booked;
}
