import { type SqlBool, sql } from 'kysely';
import { recordText } from '../../i18n/core/records.ts';
import type { Text } from '../../i18n/text.ts';
import type { Transaction } from '../db/database.ts';
import { allTables, isShared, pluralOf, type RecordTable, referencesOf, type Tables } from '../tables.ts';

interface Within {
  readonly transaction: Transaction;
  readonly scope: { readonly companyId: number };
}

/** The columns whose rows keep a record of this table from being deleted. */
function keepersOf(target: RecordTable): (readonly [table: keyof Tables, column: string])[] {
  return allTables.flatMap((table) =>
    referencesOf(table)
      .filter(([, { to, onDelete }]) => to === target && onDelete === 'refuse')
      .map(([column]) => [table, column] as const),
  );
}

/** What refers to a record, such as "invoices (3)". */
export async function usesOf({ transaction, scope }: Within, table: RecordTable, id: number): Promise<Text[]> {
  const counts = new Map<Text, number>();
  for (const [user, column] of keepersOf(table)) {
    const plural = pluralOf(user);
    const all = transaction.db.selectFrom(sql.table(user).as('user')).select(sql<number>`count(*)`.as('count'));
    // What the installation shares is used in every company.
    const within = isShared(table) ? all : all.where(sql<SqlBool>`company_id = ${scope.companyId}`);
    const { count } = await within.where(sql.ref(column), '=', id).executeTakeFirstOrThrow();
    if (count > 0) counts.set(plural, (counts.get(plural) ?? 0) + count);
  }
  return [...counts].map(([things, count]) => recordText.counted({ things, count }));
}
