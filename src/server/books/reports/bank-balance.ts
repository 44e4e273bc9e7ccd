import { type Minor, sum, sumOf } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import type { Home } from './home.ts';

export interface BankBalance {
  /** Of all accounts at the end of today, in the default currency at today's rates. */
  readonly minor: Minor;
  /** The movements that are dated later, which it leaves out. */
  readonly ahead: readonly (Pick<Row<'transactions'>, 'id' | 'date' | 'transfer_id'> & { readonly minor: Minor })[];
}

export async function bankBalance({ store, today }: Context, home: Home): Promise<BankBalance> {
  const accounts = await store
    .from('accounts')
    .innerJoin('currencies', 'currencies.id', 'accounts.currency_id')
    .select(['accounts.id', 'balance_minor', 'currency_id', 'rate as exchange_rate'])
    .execute();
  const later = await store
    .from('transactions')
    .select(['id', 'date', 'transfer_id', 'account_id', 'amount_minor'])
    .where('date', '>', today)
    .execute();
  const ahead = accounts.flatMap((account) =>
    later
      .filter(({ account_id }) => account_id === account.id)
      .map((one) => ({ ...one, minor: home.convert(one.amount_minor, account) })),
  );
  const booked = sum(accounts.map((account) => home.convert(account.balance_minor, account)));
  return { minor: booked - sumOf(ahead, 'minor'), ahead };
}
