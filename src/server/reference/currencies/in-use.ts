import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Context } from '../../core/context.ts';
import { allTables, type PartTable, type RecordTable, tableRules } from '../../tables.ts';

type Table = RecordTable | PartTable;

/** Each table with amounts, and each way in which it names their currency. A contact only prefers one, so has none. */
const holders = allTables.flatMap((table) =>
  (tableRules[table].amountsIn ?? []).map((column) => [table as Table, column] as const),
);

function leadsTo(table: Table, column: string, currencyId: number): RawBuilder<SqlBool> {
  const own = sql.ref(`${table}.${column}`);
  const target = tableRules[table].references?.[column]?.to;
  if (target === 'currencies') return sql`${own} = ${currencyId}`;
  const next = target && tableRules[target].amountsIn?.[0];
  if (!target || !next) throw new Error(`${table}.${column} leads to no currency`);
  // Amounts in the default currency are for `isAnythingBooked`.
  if (next === 'default') return sql`1 = 0`;
  return sql`${own} in (select id from ${sql.table(target)} where ${leadsTo(target, next, currencyId)})`;
}

async function hasAmounts({ store }: Context, table: Table, condition?: RawBuilder<SqlBool>): Promise<boolean> {
  const { emptyIfZero } = tableRules[table];
  let rows = store.from(table).select(sql`1`.as('found'));
  if (emptyIfZero) rows = rows.where(sql.ref(emptyIfZero), '!=', 0);
  if (condition) rows = rows.where(condition);
  return (await rows.limit(1).execute()).length > 0;
}

export async function holdsAmounts(context: Context, currencyId: number): Promise<boolean> {
  for (const [table, column] of holders)
    if (column !== 'default' && (await hasAmounts(context, table, leadsTo(table, column, currencyId)))) return true;
  return false;
}

/** Whether any amount is stored in the default currency, whichever that is. */
export async function isAnythingBooked(context: Context): Promise<boolean> {
  for (const [table, column] of holders) if (column === 'default' && (await hasAmounts(context, table))) return true;
  return false;
}
