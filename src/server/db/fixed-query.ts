import type { Compilable, CompiledQuery, Kysely } from 'kysely';
import type { Tables } from '../tables.ts';
import type { Engine, Transaction } from './database.ts';

/** Stands for an argument while the query is built. */
class Slot {
  readonly index: number;

  constructor(index: number) {
    this.index = index;
  }
}

/**
 * A query that every request makes, built once for each engine. `build` is given stand-ins for its arguments: it may
 * pass them to the builder as values, and do nothing else with them.
 */
export function fixedQuery<Values extends readonly (string | number)[], R>(
  build: (db: Kysely<Tables>, ...values: Values) => Compilable<R>,
): (transaction: Transaction, ...values: Values) => Promise<R[]> {
  const compiled: Partial<Record<Engine, CompiledQuery<R>>> = {};
  return (transaction, ...values) => {
    const slots = (): Values => values.map((_, index) => new Slot(index)) as unknown as Values;
    const query = compiled[transaction.engine] ?? build(transaction.db, ...slots()).compile();
    compiled[transaction.engine] = query;
    const parameters = query.parameters.map((value) => (value instanceof Slot ? values[value.index] : value));
    return transaction.run(query.sql, parameters);
  };
}
