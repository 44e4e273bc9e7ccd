import Sqlite from 'better-sqlite3';
import { type Dialect, type QueryResult, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { Turns } from '../turns.ts';
import type { Database, Mode, TopUp, Transaction } from './database.ts';
import { codeOf, explainFileFailure } from './failures.ts';
import { LOCK_WAIT_MS, LOCKED, untilUnlocked } from './lock-wait.ts';
import { migrate } from './migrate.ts';
import { type Connection, type Execute, lend, oneAtATime } from './queries.ts';
import { rowMaker } from './row-maker.ts';
import { createPrivately, keepCopy } from './sqlite-files.ts';

/** A long statement most often holds a list of values. It takes much memory, and another list has another length. */
const LONG_STATEMENT = 800;
const CACHED_STATEMENTS = { usual: 500, long: 40 };
const WRITES_PER_OPTIMIZE = 100;
const STATEMENTS_BEFORE_ANALYSIS = 5000;

/**
 * A short command reads each page once, and a small cache that it reuses is quicker than fresh memory. A process that
 * writes, or that goes on reading, gets a large one.
 */
const CACHE_KIB = { small: 500, large: 16_000 };
const READS_WITH_SMALL_CACHE = 10;

const dialect: Omit<Dialect, 'createDriver'> = {
  createAdapter: () => new SqliteAdapter(),
  createIntrospector: (db) => new SqliteIntrospector(db),
  createQueryCompiler: () => new SqliteQueryCompiler(),
};

export function openHandle(file: string): Sqlite.Database {
  const handle = new Sqlite(file, { timeout: LOCK_WAIT_MS, fileMustExist: true });
  // A full ANALYZE also samples values, and SQLite then plans a statement anew each time that its parameters change.
  handle.exec('pragma analysis_limit = 2000');
  // On macOS, a plain fsync leaves a commit in the drive's cache. Elsewhere this does nothing.
  handle.exec('pragma fullfsync = on');
  return handle;
}

function useWriteAheadLog(handle: Sqlite.Database): void {
  // On a fresh file this can fail as busy without waiting, when another process is doing the same.
  for (const deadline = Date.now() + LOCK_WAIT_MS; ; ) {
    try {
      handle.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || Date.now() > deadline) throw error;
    }
  }
}

type Run = (parameters: readonly unknown[]) => QueryResult<unknown>;

function prepare(handle: Sqlite.Database, sql: string): Run {
  const statement = handle.prepare<[readonly unknown[]], unknown[]>(sql);
  if (!statement.reader)
    return (parameters) => ({ rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) });
  const columns = statement.raw().columns();
  const toRow = rowMaker(columns.map(({ name }) => name));
  return (parameters) => ({ rows: statement.all(parameters).map(toRow) });
}

/** Gives what runs a statement. */
type Prepare = (handle: Sqlite.Database, sql: string) => Run;

function statementCache(): Prepare {
  const [usual, long] = [new Map<string, Run>(), new Map<string, Run>()];
  return (handle, sql) => {
    const [statements, room] =
      sql.length > LONG_STATEMENT ? [long, CACHED_STATEMENTS.long] : [usual, CACHED_STATEMENTS.usual];
    let run = statements.get(sql);
    if (!run) {
      if (statements.size >= room) statements.clear();
      run = prepare(handle, sql);
      statements.set(sql, run);
    }
    return run;
  };
}

function executing(handle: Sqlite.Database, prepared: Prepare): Execute {
  return async (sql, parameters) => {
    // After some failures SQLite rolls back by itself, and would commit each later statement on its own.
    if (!handle.inTransaction) throw new Error('The transaction was rolled back');
    return prepared(handle, sql)(parameters);
  };
}

/**
 * For one write. An import can grow a table a thousandfold, and on its old statistics the planner may scan it for every
 * new row. `pragma optimize` goes by an estimate of a table's size, which a few long rows put far too low.
 */
function analysing(handle: Sqlite.Database, execute: Execute): Execute {
  let statements = 0;
  let nextAnalysis = STATEMENTS_BEFORE_ANALYSIS;
  return async (sql, parameters) => {
    if (++statements === nextAnalysis && handle.inTransaction) {
      handle.exec('analyze');
      nextAnalysis *= 2;
    }
    return execute(sql, parameters);
  };
}

/**
 * A plain BEGIN that reads and then writes would fail halfway if another process wrote meanwhile; IMMEDIATE takes the
 * lock first. SQLite's own wait for it would stop the whole thread, so that is turned off for this one statement.
 */
function beginWriting(handle: Sqlite.Database): boolean {
  try {
    handle.exec('pragma busy_timeout = 0; begin immediate');
    return true;
  } catch (error) {
    if (codeOf(error).startsWith('SQLITE_BUSY')) return false;
    throw error;
  } finally {
    handle.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}`);
  }
}

function databaseOver(handle: Sqlite.Database, prepared: Prepare): Database {
  const execute = executing(handle, prepared);
  const inTurn = oneAtATime();
  const writers = new Turns({ total: 1, perLane: 1, isPaced: true });
  let writes = 0;
  let smallReadsLeft = READS_WITH_SMALL_CACHE;

  function fitCache(mode: Mode): void {
    if (smallReadsLeft === 0) return;
    smallReadsLeft = mode === 'write' ? 0 : smallReadsLeft - 1;
    if (smallReadsLeft === 0) handle.exec(`pragma cache_size = -${CACHE_KIB.large}`);
  }

  async function transact<T>(mode: Mode, work: (transaction: Transaction) => Promise<T>): Promise<T | typeof LOCKED> {
    try {
      fitCache(mode);
      if (mode === 'read') handle.exec('begin');
      else if (!beginWriting(handle)) return LOCKED;
      const connection: Connection = {
        engine: 'sqlite',
        dialect,
        execute: mode === 'write' ? analysing(handle, execute) : execute,
      };
      const result = await lend(connection, mode, work);
      // Keeps the planner's statistics true as tables grow. It does nothing until one has changed tenfold.
      if (mode === 'write' && writes++ % WRITES_PER_OPTIMIZE === 0) handle.exec('pragma optimize');
      handle.exec('commit');
      return result;
    } catch (error) {
      if (handle.inTransaction) handle.exec('rollback');
      throw explainFileFailure(error, handle.name);
    }
  }

  /** Writes queue apart, so that reads pass those that wait for another process. */
  function transaction<T>(mode: Mode, work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const sinceMs = Date.now();
    const run = (): Promise<T> => untilUnlocked(sinceMs, () => inTurn(() => transact(mode, work)));
    return mode === 'write' ? writers.run(mode, run) : run();
  }

  return {
    transaction,
    ping: () => transaction('read', async ({ run }) => void (await run('select version from format'))),
    close: () => writers.run('write', () => inTurn(async () => void handle.close())),
  };
}

export async function openSqlite(file: string, topUp: TopUp): Promise<Database> {
  let opened: Sqlite.Database | undefined;
  try {
    createPrivately(file);
    const handle = openHandle(file);
    opened = handle;
    useWriteAheadLog(handle);
    handle.exec('pragma synchronous = full; pragma temp_store = memory');
    handle.exec(`pragma cache_size = -${CACHE_KIB.small}`);
    // With foreign keys on, dropping a table in order to rebuild it would empty its children. The setting cannot change
    // within a transaction, and after a failure the handle is closed.
    handle.exec('pragma foreign_keys = off');
    // A cached statement would keep the columns that its table had before a step changed it.
    await migrate(databaseOver(handle, prepare), topUp, (format) => keepCopy(handle, file, format));
    handle.exec('pragma foreign_keys = on');
    return databaseOver(handle, statementCache());
  } catch (error) {
    opened?.close();
    throw explainFileFailure(error, file);
  }
}
