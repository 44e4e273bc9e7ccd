import { type Dialect, PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler } from 'kysely';
import pg from 'pg';
import { isProblem } from '../../domain/problem.ts';
import { companyLocks, type LockCompany } from './company-lock.ts';
import type { Database, Mode, TopUp, Transaction } from './database.ts';
import { explainPostgresFailure, isStalePlan } from './failures.ts';
import { migrate } from './migrate.ts';
import { connectionTo } from './postgres-address.ts';
import { Batch } from './postgres-batch.ts';
import { type Exchange, Pipeline } from './postgres-pipeline.ts';
import { Statements, statementsOn } from './postgres-statements.ts';
import { Watch } from './postgres-watch.ts';
import { type Connection, lend } from './queries.ts';

/** Apart, so that a burst of writes holds up no read. */
const CONNECTIONS: Readonly<Record<Mode, number>> = { read: 6, write: 4 };
const CONNECT_TIMEOUT_MS = 10_000;

/** A server that froze with a company's lock would otherwise stop that company's writes for good. */
const TIMEOUTS = ["set local lock_timeout = '30s'", "set local idle_in_transaction_session_timeout = '5min'"];

/** Writes need no snapshot of their own: they take their company's lock first, and then see all that came before. */
const beginnings: Readonly<Record<Mode, string>> = {
  read: 'begin isolation level repeatable read read only',
  write: 'begin isolation level read committed',
};

const dialect: Omit<Dialect, 'createDriver'> = {
  createAdapter: () => new PostgresAdapter(),
  createIntrospector: (db) => new PostgresIntrospector(db),
  createQueryCompiler: () => new PostgresQueryCompiler(),
};

/** A connection taken from a pool. Once it is lost it refuses every statement, and is not used again. */
interface Lease {
  isLost: boolean;
  readonly exchange: Exchange;
  hangUp(): void;
}

function leaseOf(client: pg.PoolClient, watch: Watch, statements: Statements): Lease {
  const lease: Lease = {
    isLost: false,
    exchange: async (requests) => {
      if (lease.isLost) throw new Error('Connection terminated');
      const { answers } = client.query(new Batch(requests, statements));
      return watch.answerTo(answers, () => {
        lease.isLost = true;
      });
    },
    hangUp: () => {
      lease.isLost = true;
      void client.end();
    },
  };
  return lease;
}

async function transact<T>(
  lease: Lease,
  mode: Mode,
  work: (transaction: Transaction) => Promise<T>,
  lockCompany?: LockCompany,
): Promise<T> {
  let deadline: NodeJS.Timeout | undefined;
  const pipeline = new Pipeline((requests) => {
    // BEGIN waits for nothing. If it has no answer, this connection is dead even though new ones may work.
    deadline ??= setTimeout(lease.hangUp, CONNECT_TIMEOUT_MS);
    return lease.exchange(requests);
  });
  pipeline.hold(beginnings[mode], [], () => clearTimeout(deadline));
  for (const sql of TIMEOUTS) pipeline.hold(sql);
  const connection: Connection = {
    engine: 'postgres',
    dialect,
    execute: (sql, parameters) => pipeline.ask(sql, parameters),
    send: (sql, parameters) => pipeline.send(sql, parameters),
    lockCompany,
  };
  try {
    const result = await lend(connection, mode, work);
    await pipeline.ask('commit');
    return result;
  } catch (error) {
    // A write that was held back came before this failure, and a dry run must hear that it is refused.
    const first = await pipeline.drain().then(
      () => error,
      (earlier: unknown) => earlier,
    );
    await lease.exchange([{ sql: 'rollback', values: [] }]).catch(() => {
      lease.isLost = true;
    });
    throw first;
  } finally {
    clearTimeout(deadline);
  }
}

async function withLease<T>(
  pool: pg.Pool,
  watch: Watch,
  isKeeping: boolean,
  work: (lease: Lease) => Promise<T>,
): Promise<T> {
  const client = await pool.connect().catch((error: unknown) => Promise.reject(explainPostgresFailure(error, false)));
  let lease: Lease | undefined;
  const onError = (): void => {
    if (lease) lease.isLost = true;
  };
  client.on('error', onError);
  try {
    lease = leaseOf(client, watch, isKeeping ? await statementsOn(client, CONNECT_TIMEOUT_MS) : new Statements(false));
    return await work(lease);
  } catch (error) {
    if (lease && isStalePlan(error)) lease.isLost = true;
    throw isProblem(error) ? error : explainPostgresFailure(error, lease?.isLost === false);
  } finally {
    client.off('error', onError).release(lease?.isLost ?? true);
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
  };
  const pools = { read: openPool(config, 'read'), write: openPool(config, 'write') };
  const watch = new Watch(config);
  const withCompanyLock = companyLocks();
  const databaseThat = (isKeeping: boolean): Database => ({
    transaction: (mode, work) =>
      mode === 'read'
        ? withLease(pools.read, watch, isKeeping, (lease) => transact(lease, mode, work))
        : withCompanyLock((lock) =>
            withLease(pools.write, watch, isKeeping, (lease) => transact(lease, mode, work, lock)),
          ),
    ping: () => watch.ping().catch((error: unknown) => Promise.reject(explainPostgresFailure(error, false))),
    close: async () => void (await Promise.all([pools.read.end(), pools.write.end(), watch.close()])),
  });
  const database = databaseThat(true);
  try {
    // A prepared statement would keep the columns that its table had before a step changed it.
    await migrate(databaseThat(false), topUp);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
