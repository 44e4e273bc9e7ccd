import type { QueryResult } from 'kysely';
import type pg from 'pg';
import { rowParser, type Statement, type Statements } from './postgres-statements.ts';

type Value = string | Buffer | null;

export interface Request {
  readonly sql: string;
  readonly values: Value[];
  /** Has the server answer this one at once, without waiting for those behind it. */
  readonly onAnswer?: (() => void) | undefined;
}

export function toValue(value: unknown): Value {
  if (value === null || value === undefined) return null;
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
  if (!Array.isArray(value)) return String(value);
  return `{${value.map((one) => (typeof one === 'number' ? one : `"${String(one).replace(/["\\]/g, '\\$&')}"`))}}`;
}

/**
 * Statements that go to the server in one write, and whose answers come back together. It runs them in order, and
 * after one fails it skips the rest. The `handle` methods are those that the driver calls.
 */
export class Batch implements pg.Submittable {
  readonly answers: Promise<QueryResult<unknown>[]>;
  readonly #requests: readonly Request[];
  readonly #statements: Statements;
  readonly #running: Statement[] = [];
  /** The places of those that this batch prepares. */
  readonly #added: number[] = [];
  readonly #results: QueryResult<unknown>[] = [];
  #rows: unknown[] = [];
  #resolve: (results: QueryResult<unknown>[]) => void = () => undefined;
  #reject: (error: unknown) => void = () => undefined;

  constructor(requests: readonly Request[], statements: Statements) {
    this.#requests = requests;
    this.#statements = statements;
    this.answers = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  submit(connection: pg.Connection): void {
    connection.stream.cork();
    for (const name of this.#statements.takeForgotten()) connection.close({ type: 'S', name }, true);
    for (const [index, { sql, values, onAnswer }] of this.#requests.entries()) {
      const known = this.#statements.find(sql);
      const statement = known ?? this.#statements.add(sql);
      this.#running.push(statement);
      if (!known) {
        this.#added.push(index);
        connection.parse({ name: statement.name, text: sql, types: [] }, true);
      }
      connection.bind({ statement: statement.name, values }, true);
      if (!known) connection.describe({ type: 'P' }, true);
      connection.execute(null, true);
      if (onAnswer) connection.flush();
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    const statement = this.#running[this.#results.length];
    if (statement) statement.toRow = rowParser(fields);
  }

  handleDataRow({ fields }: { fields: unknown[] }): void {
    this.#rows.push(this.#running[this.#results.length]?.toRow?.(fields));
  }

  /** The text is such as `UPDATE 3`. */
  handleCommandComplete({ text }: { text: string }): void {
    this.#requests[this.#results.length]?.onAnswer?.();
    this.#results.push({ rows: this.#rows, numAffectedRows: BigInt(/\d+$/.exec(text)?.[0] ?? 0) });
    this.#rows = [];
  }

  handleEmptyQuery(): void {
    this.handleCommandComplete({ text: '' });
  }

  handleReadyForQuery(): void {
    this.#resolve(this.#results);
  }

  handleError(error: unknown): void {
    for (const index of this.#added)
      if (index >= this.#results.length) this.#statements.forget(this.#requests[index]?.sql ?? '');
    this.#reject(error);
  }
}
