import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  DummyDriver,
  Kysely,
  type QueryResult,
} from 'kysely';
import type { Tables } from '../tables.ts';
import type { LockCompany } from './company-lock.ts';
import type { Engine, Mode, Transaction } from './database.ts';
import { Recollection } from './recollection.ts';

export type Execute = (sql: string, parameters: readonly unknown[]) => Promise<QueryResult<unknown>>;

/** A connection on which a transaction has begun. */
export interface Connection {
  readonly engine: Engine;
  readonly dialect: Omit<Dialect, 'createDriver'>;
  readonly execute: Execute;
  /** Where a write can go without a wait of its own. */
  readonly send?: (sql: string, parameters: readonly unknown[]) => Promise<unknown>;
  readonly lockCompany?: LockCompany | undefined;
}

function builderOver(dialect: Connection['dialect'], execute: Execute): Kysely<Tables> {
  const connection: DatabaseConnection = {
    executeQuery: <R>({ sql, parameters }: CompiledQuery) => execute(sql, parameters) as Promise<QueryResult<R>>,
    streamQuery: () => {
      throw new Error('Queries are paged, not streamed');
    },
  };
  const driver = Object.assign(new DummyDriver(), { acquireConnection: async () => connection });
  return new Kysely<Tables>({ dialect: { ...dialect, createDriver: () => driver } });
}

/**
 * Lends a connection to one transaction's work. When one of several parallel steps fails the others run on, so
 * whatever they ask after the work has ended is refused: it would land outside the transaction, or in the next one.
 */
export async function lend<T>(
  { engine, dialect, execute, send = execute, lockCompany }: Connection,
  mode: Mode,
  work: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  let isOpen = true;
  let builder: Kysely<Tables> | undefined;
  const recollection = new Recollection();
  const guarded =
    <R>(statement: (sql: string, parameters: readonly unknown[]) => Promise<R>): typeof statement =>
    (sql, parameters) => {
      recollection.hear(sql);
      return isOpen ? statement(sql, parameters) : Promise.reject(new Error('The transaction has ended'));
    };
  const whileOpen = guarded(execute);
  const run = async <R>(sql: string, parameters: readonly unknown[] = []): Promise<R[]> =>
    (await whileOpen(sql, parameters)).rows as R[];
  try {
    return await work({
      engine,
      mode,
      run,
      send: guarded(async (sql, parameters) => void (await send(sql, parameters))),
      recall: <R>(table: string, sql: string, parameters: readonly unknown[]) =>
        recollection.recall(table, sql + JSON.stringify(parameters), () => run(sql, parameters)) as Promise<R[]>,
      lockCompany: lockCompany && ((id) => lockCompany(run, id)),
      // Made on first use: the commonest requests need only plain statements.
      get db() {
        builder ??= builderOver(dialect, whileOpen);
        return builder;
      },
    });
  } finally {
    isOpen = false;
  }
}

/** What it returns runs each task once the one before has ended, however it ended. */
export function oneAtATime(): <T>(task: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}
