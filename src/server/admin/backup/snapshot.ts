import type Sqlite from 'better-sqlite3';
import { openHandle } from '../../db/sqlite.ts';

/**
 * A snapshot is a SQLite file with the whole database in it. It is what passes between the engines, and its own
 * schema says what there is to copy, so a new table or column needs no change here.
 */
export interface SnapshotTable {
  readonly name: string;
  readonly columns: readonly string[];
  /** Whether it counts its own ids. */
  readonly hasIdentity: boolean;
  /** How many of its rows to hold at once: an upload alone can be 20 MB. */
  readonly rowsAtOnce: number;
}

const ROWS_AT_ONCE = 500;

export function tablesOf(snapshot: Sqlite.Database): SnapshotTable[] {
  const listed =
    "select name, sql from sqlite_master where type = 'table' and name not like 'sqlite\\_%' escape '\\' order by name";
  const columnsOf = snapshot.prepare<[string], { name: string; type: string }>(
    'select name, type from pragma_table_info(?)',
  );
  return snapshot
    .prepare<[], { name: string; sql: string }>(listed)
    .all()
    .map(({ name, sql }) => {
      const columns = columnsOf.all(name);
      return {
        name,
        columns: columns.map((column) => column.name),
        hasIdentity: /\bautoincrement\b/i.test(sql),
        rowsAtOnce: columns.some(({ type }) => /blob/i.test(type)) ? 1 : ROWS_AT_ONCE,
      };
    });
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** Foreign keys are off, so that tables can be filled in any order. */
export async function withHandle<T>(file: string, work: (handle: Sqlite.Database) => T | Promise<T>): Promise<T> {
  const handle = openHandle(file);
  try {
    handle.pragma('foreign_keys = off');
    return await work(handle);
  } finally {
    handle.close();
  }
}
