import type Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import type { Transaction } from '../../db/database.ts';
import { openBooks } from '../companies/open-books.ts';
import { quoted, type SnapshotTable, tablesOf, withHandle } from './snapshot.ts';

async function exportTable(transaction: Transaction, snapshot: Sqlite.Database, table: SnapshotTable): Promise<void> {
  const [name, columns] = [quoted(table.name), table.columns.map(quoted).join(', ')];
  const insert = snapshot.prepare(
    `insert into ${name} (${columns}) values (${table.columns.map(() => '?').join(', ')})`,
  );
  snapshot.exec(`delete from ${name}`);
  await transaction.run(`declare exported no scroll cursor for select ${columns} from ${name}`);
  for (let isDone = false; !isDone; ) {
    const rows = await transaction.run<object>(`fetch ${table.rowsAtOnce} from exported`);
    for (const row of rows) insert.run(Object.values(row));
    isDone = rows.length < table.rowsAtOnce;
  }
  await transaction.run('close exported');
}

/** The id of a deleted record is never given again, on either side of a backup. */
async function exportCounter(
  transaction: Transaction,
  snapshot: Sqlite.Database,
  { name }: SnapshotTable,
): Promise<void> {
  const [counter] = await transaction.run<{ name: string }>("select pg_get_serial_sequence($1, 'id') as name", [
    quoted(name),
  ]);
  // A counter that was just restarted holds the next id, and not the last.
  const lastId = `select case when is_called then last_value else last_value - 1 end as id from ${counter?.name}`;
  const [last] = await transaction.run<{ id: number }>(lastId);
  snapshot.prepare('delete from sqlite_sequence where name = ?').run(name);
  snapshot.prepare('insert into sqlite_sequence (name, seq) values (?, ?)').run(name, BigInt(last?.id ?? 0));
}

/** Makes a snapshot of what the transaction sees. */
export async function exportPostgres(transaction: Transaction, file: string): Promise<void> {
  await (await openBooks({ file })).close();
  await withHandle(file, async (snapshot) => {
    snapshot.exec('pragma journal_mode = delete; begin');
    for (const table of tablesOf(snapshot)) {
      await exportTable(transaction, snapshot, table);
      if (table.hasIdentity) await exportCounter(transaction, snapshot, table);
    }
    snapshot.exec('commit');
  });
}

async function importTable(transaction: Transaction, snapshot: Sqlite.Database, table: SnapshotTable): Promise<void> {
  const [name, columns] = [quoted(table.name), table.columns.map(quoted).join(', ')];
  const page = snapshot
    .prepare<[number], [number, ...unknown[]]>(
      `select rowid, ${columns} from ${name} where rowid > ? order by rowid limit ${table.rowsAtOnce}`,
    )
    .raw();
  for (let rows = page.all(0); rows.length > 0; rows = page.all(rows.at(-1)?.[0] ?? 0)) {
    const slots = rows.map((_, row) => table.columns.map((_, column) => `$${row * table.columns.length + column + 1}`));
    const insert = `insert into ${name} (${columns}) values (${slots.join('), (')})`;
    await transaction.run(
      insert,
      rows.flatMap(([, ...values]) => values),
    );
  }
  if (!table.hasIdentity) return;
  const lastId = snapshot.prepare('select seq from sqlite_sequence where name = ?').pluck().get(table.name);
  await transaction.run(`alter table ${name} alter column id restart with ${Number(lastId ?? 0) + 1}`);
}

/** Replaces all that the database holds. `beforeLoss` runs once nothing else can write, and before anything is lost. */
export async function importPostgres(
  transaction: Transaction,
  snapshot: Sqlite.Database,
  beforeLoss: () => Promise<void>,
): Promise<void> {
  const tables = tablesOf(snapshot);
  const names = tables.map(({ name }) => quoted(name));
  await transaction.run(`lock table ${names.join(', ')} in access exclusive mode`);
  await beforeLoss();
  // Without its foreign keys a table can be filled in any order. Putting them back checks every row.
  const { rows: keys } = await sql<{ owner: string; name: string; definition: string }>`
    select conrelid::regclass::text as owner, conname as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and conrelid = any (${names}::regclass[])`.execute(transaction.db);
  for (const { owner, name } of keys) await transaction.run(`alter table ${owner} drop constraint ${quoted(name)}`);
  await transaction.run(`truncate ${names.join(', ')}`);
  for (const table of tables) await importTable(transaction, snapshot, table);
  for (const { owner, name, definition } of keys)
    await transaction.run(`alter table ${owner} add constraint ${quoted(name)} ${definition}`);
  await transaction.run(`analyze ${names.join(', ')}`);
}
