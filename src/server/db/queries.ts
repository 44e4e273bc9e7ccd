import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  DummyDriver,
  Kysely,
  type QueryResult,
} from 'kysely';
import type { Tables } from './tables/index.ts';

export type Execute = (query: CompiledQuery) => Promise<QueryResult<unknown>>;

/**
 * Lends a query builder to one transaction's work. When one of several parallel steps fails the others run on, so
 * whatever they ask after the work has ended is refused: it would land outside the transaction, or in the next one.
 */
export async function lendQueries<T>(
  dialect: Omit<Dialect, 'createDriver'>,
  execute: Execute,
  work: (db: Kysely<Tables>) => Promise<T>,
): Promise<T> {
  let isOpen = true;
  const connection: DatabaseConnection = {
    executeQuery: <R>(query: CompiledQuery) =>
      isOpen ? (execute(query) as Promise<QueryResult<R>>) : Promise.reject(new Error('The transaction has ended')),
    streamQuery: () => {
      throw new Error('Queries are paged, not streamed');
    },
  };
  const driver = Object.assign(new DummyDriver(), { acquireConnection: async () => connection });
  try {
    return await work(new Kysely<Tables>({ dialect: { ...dialect, createDriver: () => driver } }));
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
