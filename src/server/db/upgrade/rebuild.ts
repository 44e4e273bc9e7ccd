import type { Transaction } from '../database.ts';
import { type Change, changeOf } from './changes.ts';
import { allNamed, type Part, partsOf, spellParts, wordsOf } from './definition.ts';
import type { Rebuild } from './steps.ts';

const columnsOf = (parts: readonly Part[]): string[] => parts.flatMap(({ column }) => (column ? `"${column}"` : []));

/**
 * The procedure of SQLite's manual, under "ALTER TABLE: Making Other Kinds Of Table Schema Changes". Its first and last
 * steps are in `openSqlite`, which turns foreign keys off and on, and its check of the keys is in `losses.ts`.
 */
async function makeAnew({ run }: Transaction, table: string, changes: readonly Change[]): Promise<void> {
  const stored = await run<{ type: string; sql: string }>(
    'select type, sql from sqlite_master where tbl_name = ? and sql is not null order by rowid',
    [table],
  );
  const [, , , list, ...options] = wordsOf(stored.find(({ type }) => type === 'table')?.sql ?? '');
  if (!list) throw new Error(`There is no table ${table} to rebuild`);
  let parts = allNamed(table, partsOf(list));
  let kept = columnsOf(parts);
  for (const change of changes) {
    parts = change.applyTo(parts);
    kept = kept.filter((column) => columnsOf(parts).includes(column));
  }

  const draft = `new_${table}`;
  await run(`create table "${draft}" ${spellParts(parts)} ${options.join(' ')}`);
  // The counter may be past the last row, and the id of a deleted record is never given again.
  await run('insert into sqlite_sequence (name, seq) select ?, seq from sqlite_sequence where name = ?', [
    draft,
    table,
  ]);
  await run(`insert into "${draft}" (${kept.join(', ')}) select ${kept.join(', ')} from "${table}"`);
  await run(`drop table "${table}"`);
  // Otherwise the renaming fails on any view, or trigger of another table, that names the table just dropped.
  await run('pragma legacy_alter_table = on');
  await run(`alter table "${draft}" rename to "${table}"`);
  await run('pragma legacy_alter_table = off');
  for (const { type, sql } of stored) if (type !== 'table') await run(sql);
  // The planner's statistics went with the old table.
  await run(`analyze "${table}"`);
}

/** PostgreSQL changes the table where it stands, so all that hangs from it stays. */
export async function rebuild(transaction: Transaction, { rebuilds: table, changes: written }: Rebuild): Promise<void> {
  const changes = written.map((change) => changeOf(table, change, transaction.engine));
  if (transaction.engine === 'sqlite') return makeAnew(transaction, table, changes);
  for (const { clause } of changes) await transaction.run(`alter table "${table}" ${clause}`);
}
