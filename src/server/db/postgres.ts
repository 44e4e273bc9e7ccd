import { type Dialect, PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler } from 'kysely';
import pg from 'pg';
import { isProblem } from '../../domain/problem.ts';
import { companyLocks, type LockCompany } from './company-lock.ts';
import type { Database, Mode, TopUp, Transaction } from './database.ts';
import { explainPostgresFailure } from './failures.ts';
import { migrate } from './migrate.ts';
import { connectionTo } from './postgres-address.ts';
import { Watch } from './postgres-watch.ts';
import { type Connection, type Execute, lend, oneAtATime } from './queries.ts';

/** Apart, so that a burst of writes holds up no read. */
const CONNECTIONS: Readonly<Record<Mode, number>> = { read: 6, write: 4 };
const CONNECT_TIMEOUT_MS = 10_000;

/** A server that froze with a company's lock would otherwise stop that company's writes for good. */
const TIMEOUTS = "set local lock_timeout = '30s'; set local idle_in_transaction_session_timeout = '5min'";

/** Writes need no snapshot of their own: they take their company's lock first, and then see all that came before. */
const beginnings: Readonly<Record<Mode, string>> = {
  read: `begin isolation level repeatable read read only; ${TIMEOUTS}`,
  write: `begin isolation level read committed; ${TIMEOUTS}`,
};

const dialect: Omit<Dialect, 'createDriver'> = {
  createAdapter: () => new PostgresAdapter(),
  createIntrospector: (db) => new PostgresIntrospector(db),
  createQueryCompiler: () => new PostgresQueryCompiler(),
};

/** Ids, counts and sums come as text otherwise. Amounts have at most 15 digits, which a number holds exactly. */
function numericTypes(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  return types;
}

/** A connection taken from a pool. Once it is lost it refuses every statement, and is not used again. */
interface Lease {
  isLost: boolean;
  query(sql: string, parameters?: readonly unknown[], timeoutMs?: number): Promise<pg.QueryResult>;
}

function leaseOf(client: pg.PoolClient, watch: Watch): Lease {
  const inTurn = oneAtATime();
  const lease: Lease = {
    isLost: false,
    query: (text, parameters = [], timeoutMs = undefined) =>
      inTurn(() => {
        if (lease.isLost) throw new Error('Connection terminated');
        const query = { text, values: [...parameters], query_timeout: timeoutMs };
        return watch.answerTo(client.query(query), () => {
          lease.isLost = true;
        });
      }),
  };
  return lease;
}

async function transact<T>(
  lease: Lease,
  mode: Mode,
  work: (transaction: Transaction) => Promise<T>,
  lockCompany?: LockCompany,
): Promise<T> {
  const execute: Execute = async (sql, parameters) => {
    const { rows, rowCount } = await lease.query(sql, parameters);
    return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
  };
  const lose = (error: unknown): unknown => {
    lease.isLost = true;
    return error;
  };
  // BEGIN waits for nothing. If it has no answer, this connection is dead even though new ones may work.
  await lease.query(beginnings[mode], [], CONNECT_TIMEOUT_MS).catch((error: unknown) => Promise.reject(lose(error)));
  const connection: Connection = { engine: 'postgres', dialect, execute, lockCompany };
  const result = await lend(connection, mode, work).catch(async (error: unknown) => {
    await lease.query('rollback').catch(lose);
    throw error;
  });
  // After a failed statement, PostgreSQL takes COMMIT without complaint and rolls back.
  const { command } = await lease.query('commit');
  if (command !== 'COMMIT') throw new Error('A statement failed, and the transaction went on without it');
  return result;
}

async function withLease<T>(pool: pg.Pool, watch: Watch, work: (lease: Lease) => Promise<T>): Promise<T> {
  const client = await pool.connect().catch((error: unknown) => Promise.reject(explainPostgresFailure(error, false)));
  const lease = leaseOf(client, watch);
  const onError = (): void => {
    lease.isLost = true;
  };
  client.on('error', onError);
  try {
    return await work(lease);
  } catch (error) {
    throw isProblem(error) ? error : explainPostgresFailure(error, !lease.isLost);
  } finally {
    client.off('error', onError).release(lease.isLost);
  }
}

function openPool(config: pg.PoolConfig, mode: Mode): pg.Pool {
  const pool = new pg.Pool({ ...config, max: CONNECTIONS[mode], connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // The pool drops an idle connection that breaks, and makes another when one is next needed.
  return pool.on('error', () => undefined);
}

export async function openPostgres(url: string, topUp: TopUp): Promise<Database> {
  const config: pg.PoolConfig = {
    ...(await connectionTo(url)),
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_TIMEOUT_MS,
    // A silent server never acknowledges that we hang up, which must not keep the process from ending.
    allowExitOnIdle: true,
    types: numericTypes(),
  };
  const pools = { read: openPool(config, 'read'), write: openPool(config, 'write') };
  const watch = new Watch(config);
  const withCompanyLock = companyLocks();
  const database: Database = {
    transaction: (mode, work) =>
      mode === 'read'
        ? withLease(pools.read, watch, (lease) => transact(lease, mode, work))
        : withCompanyLock((lock) => withLease(pools.write, watch, (lease) => transact(lease, mode, work, lock))),
    ping: () => watch.ping().catch((error: unknown) => Promise.reject(explainPostgresFailure(error, false))),
    close: async () => void (await Promise.all([pools.read.end(), pools.write.end(), watch.close()])),
  };
  try {
    await migrate(database, topUp);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
