import { type SqlBool, sql } from 'kysely';
import { isRecord } from '../../../api/core/scalars.ts';
import type { Differences } from '../../core/audit.ts';
import type { Context } from '../../core/context.ts';
import type { RecordTable, Row } from '../../tables.ts';

const ENTRIES_AT_ONCE = 2000;
const columns = ['id', 'table_name', 'record_id', 'action', 'changes'] as const;

export type Entry = Pick<Row<'audit_log'>, 'id' | 'table_name' | 'record_id' | 'action'> & {
  readonly changes: Differences;
};

/** An entry that cannot be read says nothing, so what it changed shows as a mismatch. */
function readChanges(changes: string): Differences {
  try {
    const parsed: unknown = JSON.parse(changes);
    return isRecord(parsed) && Object.values(parsed).every(Array.isArray) ? (parsed as Differences) : {};
  } catch {
    return {};
  }
}

function readEntry(row: Pick<Row<'audit_log'>, (typeof columns)[number]>): Entry {
  return { ...row, changes: readChanges(row.changes) };
}

/** What the audit log holds on these records, oldest first. */
export async function entriesOn({ store }: Context, table: RecordTable, ids: readonly number[]): Promise<Entry[]> {
  const rows = await store
    .from('audit_log')
    .select(columns)
    .where('table_name', '=', table)
    .where(sql<SqlBool>`record_id in (${sql.join(ids.map((id) => sql.lit(id)))})`)
    .execute();
  return rows.sort((a, b) => a.id - b.id).map(readEntry);
}

/** The entries on these tables that changed one of these fields, oldest first. */
export async function* entriesChanging(
  { store }: Context,
  tables: readonly RecordTable[],
  fields: readonly string[],
): AsyncGenerator<Entry> {
  // The expression keeps the planner on the index that is in the order of the ids.
  const wanted = store
    .from('audit_log')
    .select(columns)
    .where(sql`table_name || ''`, 'in', tables)
    .where((eb) => eb.or(fields.map((field) => eb('changes', 'like', `%"${field}":[%`))));
  for (let lastId = 0, isDone = false; !isDone; ) {
    const rows = await wanted.where('id', '>', lastId).orderBy('id').limit(ENTRIES_AT_ONCE).execute();
    for (const row of rows) yield readEntry(row);
    lastId = rows.at(-1)?.id ?? lastId;
    isDone = rows.length < ENTRIES_AT_ONCE;
  }
}

/** The parts that one side of a change lists. */
export function partsIn(side: unknown): Readonly<Record<string, unknown>>[] {
  return Array.isArray(side) ? side.filter(isRecord) : [];
}
