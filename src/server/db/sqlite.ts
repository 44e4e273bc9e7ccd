import { closeSync, existsSync, openSync, renameSync, rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { CompiledQuery, Kysely, SqliteDialect } from 'kysely';
import type { Database } from './database.ts';
import { migrate } from './migrate.ts';
import type { Tables } from './tables/index.ts';

const BUSY_TIMEOUT_MS = 30_000;
const CACHED_STATEMENTS = 500;

function useWriteAheadLog(handle: Sqlite.Database): void {
  // On a fresh file this can fail as busy without waiting, when another process is doing the same.
  for (const deadline = Date.now() + BUSY_TIMEOUT_MS; ; ) {
    try {
      handle.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if ((error as { code?: string }).code !== 'SQLITE_BUSY' || Date.now() > deadline) throw error;
    }
  }
}

function withStatementCache(handle: Sqlite.Database): Kysely<Tables> {
  const statements = new Map<string, Sqlite.Statement>();
  const prepare = (source: string): Sqlite.Statement => {
    if (statements.size >= CACHED_STATEMENTS) statements.clear();
    const statement = statements.get(source) ?? handle.prepare(source);
    statements.set(source, statement);
    return statement;
  };
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database: { prepare, close: () => undefined } }) });
}

function keepCopy(handle: Sqlite.Database, file: string, format: number): void {
  const partial = `${file}.${process.pid}.tmp`;
  try {
    closeSync(openSync(partial, 'w', 0o600));
    handle.prepare('vacuum into ?').run(partial);
    renameSync(partial, `${file}.format-${format}`);
  } finally {
    rmSync(partial, { force: true });
  }
}

export async function openSqlite(file: string): Promise<Database> {
  // SQLite would make the books readable by every user of the machine.
  if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
  const handle = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
  const kysely = withStatementCache(handle);
  const database: Database = {
    transaction: (mode, work) =>
      kysely.connection().execute(async (db) => {
        // A plain BEGIN that reads and then writes fails as busy at once; IMMEDIATE waits for its turn.
        await db.executeQuery(CompiledQuery.raw(mode === 'write' ? 'begin immediate' : 'begin'));
        try {
          const result = await work({ db, engine: 'sqlite', mode });
          await db.executeQuery(CompiledQuery.raw('commit'));
          return result;
        } finally {
          if (handle.inTransaction) handle.exec('rollback');
        }
      }),
    close: () => kysely.connection().execute(async () => void handle.close()),
  };
  try {
    useWriteAheadLog(handle);
    handle.exec('pragma synchronous = full; pragma foreign_keys = on');
    await migrate(database, async (format) => keepCopy(handle, file, format));
    return database;
  } catch (error) {
    handle.close();
    throw error;
  }
}
