import { type Expression, sql } from 'kysely';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';

export async function accountCurrency({ store }: Context, accountId: number): Promise<Row<'currencies'>> {
  return store.get('currencies', (await store.get('accounts', accountId)).currency_id);
}

/** The same in SQL, for the account that `column` refers to. */
export function currencyIdOfAccount(column: string): Expression<number> {
  return sql`(select currency_id from accounts where id = ${sql.ref(column)})`;
}
