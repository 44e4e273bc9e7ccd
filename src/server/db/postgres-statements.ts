import pg from 'pg';
import { rowMaker } from './row-maker.ts';

export const PREPARED_PER_CONNECTION = 200;
/** A longer one holds a list of values, and seldom comes again. */
const LONGEST_PREPARED = 3000;
/** What others answer, such as a cursor's `fetch`, can change from one run to the next. */
const PREPARABLE = /^(select|insert|update|delete|with|begin|set|commit)\b/;

export interface Statement {
  /** Empty for one that the server does not keep. */
  readonly name: string;
  /** From the server's description of its rows. */
  toRow?: (values: unknown[]) => object;
}

/** Ids, counts and sums come as text otherwise. Amounts have at most 15 digits, which a number holds exactly. */
function parserOf({ dataTypeID }: pg.FieldDef): (text: string) => unknown {
  const { INT8, NUMERIC } = pg.types.builtins;
  return dataTypeID === INT8 || dataTypeID === NUMERIC ? Number : pg.types.getTypeParser(dataTypeID);
}

export function rowParser(fields: readonly pg.FieldDef[]): (values: unknown[]) => object {
  const parsers = fields.map(parserOf);
  const toRow = rowMaker(fields.map(({ name }) => name));
  return (values) =>
    toRow(parsers.map((parse, index) => (values[index] === null ? null : parse(values[index] as string))));
}

/** The statements that one connection has prepared. The one that was used longest ago makes room for a new one. */
export class Statements {
  readonly #isKeeping: boolean;
  readonly #kept = new Map<string, Statement>();
  #made = 0;
  #toClose: string[] = [];

  constructor(isKeeping: boolean) {
    this.#isKeeping = isKeeping;
  }

  find(sql: string): Statement | undefined {
    const statement = this.#kept.get(sql);
    if (statement && this.#kept.delete(sql)) this.#kept.set(sql, statement);
    return statement;
  }

  add(sql: string): Statement {
    if (!this.#isKeeping || sql.length > LONGEST_PREPARED || !PREPARABLE.test(sql)) return { name: '' };
    if (this.#kept.size >= PREPARED_PER_CONNECTION) this.forget(this.#kept.keys().next().value ?? '');
    const statement = { name: `comptoir_${++this.#made}` };
    this.#kept.set(sql, statement);
    return statement;
  }

  forget(sql: string): void {
    const statement = this.#kept.get(sql);
    if (statement && this.#kept.delete(sql)) this.#toClose.push(statement.name);
  }

  /** The names that the server may still hold, and is now to drop. */
  takeForgotten(): string[] {
    return this.#toClose.splice(0);
  }
}

const ofClients = new WeakMap<pg.ClientBase, Statements>();

/**
 * A pooler may give each transaction another of its connections, where a name would be unknown or mean something else.
 * It shows itself by announcing a process id of its own making, and behind one nothing is kept.
 */
export async function statementsOn(client: pg.ClientBase, timeoutMs: number): Promise<Statements> {
  const known = ofClients.get(client);
  if (known) return known;
  const query = { text: 'select pg_backend_pid() as id', query_timeout: timeoutMs };
  const { rows } = await client.query<{ id: number }>(query);
  const statements = new Statements('processID' in client && rows[0]?.id === client.processID);
  ofClients.set(client, statements);
  return statements;
}
