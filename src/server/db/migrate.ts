import { sql } from 'kysely';
import { Problem } from '../../domain/problem.ts';
import { databaseText } from '../../i18n/core/database.ts';
import type { Database, TopUp, Transaction } from './database.ts';
import { migrations } from './migrations/index.ts';

async function formatOf({ db, engine }: Transaction): Promise<number> {
  const exists =
    engine === 'sqlite'
      ? sql`select 1 from sqlite_master where name = 'format'`
      : sql`select 1 from pg_tables where schemaname = current_schema() and tablename = 'format'`;
  if ((await exists.execute(db)).rows.length === 0) return 0;
  const found = (await sql<{ version: number }>`select version from format`.execute(db)).rows[0]?.version ?? 0;
  if (found > migrations.length) {
    throw new Problem(500, 'newer-database', databaseText.newerFormat({ found, known: migrations.length }));
  }
  return found;
}

/** Brings the database to today's format in one transaction. `keepCopy` runs first when there is data to lose. */
export async function migrate(
  database: Database,
  topUp: TopUp,
  keepCopy?: (format: number) => Promise<void>,
): Promise<void> {
  const format = await database.transaction('read', formatOf);
  if (format === migrations.length) return;
  if (format > 0) await keepCopy?.(format);
  const { createTables, upgrade } = await import('./upgrade/run.ts');
  await database.transaction('write', async (transaction) => {
    const { db, engine } = transaction;
    if (engine === 'postgres')
      await sql`select pg_advisory_xact_lock(hashtext('comptoir ' || current_schema()))`.execute(db);
    // Another process may have migrated while this one waited for the lock.
    const current = await formatOf(transaction);
    if (current === migrations.length) return;
    await (current === 0 ? createTables(transaction) : upgrade(transaction, current, topUp));
    await sql`update format set version = ${migrations.length}`.execute(db);
  });
}
