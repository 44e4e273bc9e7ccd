import type { Transaction } from './database.ts';

/**
 * The plain statements that most of a request is made of. They are written as text, because the query builder takes
 * longer to build one than SQLite takes to run it. Tables and columns are named by the code, never by a request.
 */

export type Columns = Readonly<Record<string, unknown>>;
export type AnyRow = Columns & { readonly id: number };

/** Columns that each equal a value, or one of a list. */
export type Match = Readonly<Record<string, string | number | readonly number[]>>;

/** Gives the placeholder that stands for a value. */
type Bind = (value: unknown) => string;

/** Keeps an insert under both engines' limits on parameters. */
const ROWS_PER_INSERT = 500;

function written({ engine }: Transaction, write: (bind: Bind) => string): [sql: string, values: unknown[]] {
  const values: unknown[] = [];
  const text = write((value) => {
    values.push(value);
    return engine === 'postgres' ? `$${values.length}` : '?';
  });
  return [text, values];
}

/** A list is one value, so that lists of every length share a prepared statement. */
function where({ engine }: Transaction, match: Match, bind: Bind): string {
  return Object.entries(match)
    .map(([column, value]) => {
      // The plus keeps SQLite from going through an index of the company's to a row whose id it has.
      const name = engine === 'sqlite' && column === 'company_id' && 'id' in match ? '+company_id' : `"${column}"`;
      // Kinds are few and uneven. Given one as a value, PostgreSQL would plan the statement anew on each run.
      if (column === 'kind' && /^[a-z-]+$/.test(String(value))) return `${name} = '${value}'`;
      if (typeof value !== 'object') return `${name} = ${bind(value)}`;
      if (value.length === 1) return `${name} = ${bind(value[0])}`;
      if (engine === 'postgres') return `${name} = any (${bind(value)})`;
      return `${name} in (select value from json_each(${bind(JSON.stringify(value))}))`;
    })
    .join(' and ');
}

function selection(
  transaction: Transaction,
  table: string,
  match: Match,
  columns?: readonly string[],
): [sql: string, values: unknown[]] {
  const list = columns ? `"${columns.join('", "')}"` : '*';
  return written(transaction, (bind) => `select ${list} from "${table}" where ${where(transaction, match, bind)}`);
}

/** In no order. */
export function selectRows(
  transaction: Transaction,
  table: string,
  match: Match,
  columns?: readonly string[],
): Promise<AnyRow[]> {
  return transaction.run(...selection(transaction, table, match, columns));
}

/** In the order in which they were written. They are sorted here, lest the planner pick an index for its order alone. */
export async function recallRows(transaction: Transaction, table: string, match: Match): Promise<AnyRow[]> {
  const rows = await transaction.recall<AnyRow>(table, ...selection(transaction, table, match));
  return rows.toSorted((one, other) => one.id - other.id);
}

/** A column that no row gives takes its default, and one that only some give is null in the others. */
export async function insertRows(
  transaction: Transaction,
  table: string,
  rows: readonly Columns[],
  returning?: '*' | 'id',
): Promise<AnyRow[]> {
  const given = new Set<string>();
  for (const row of rows) for (const column in row) if (row[column] !== undefined) given.add(column);
  const columns = [...given];
  const head = `insert into "${table}" ("${columns.join('", "')}") values`;
  const tail = returning ? ` returning ${returning}` : '';
  const made: AnyRow[] = [];
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    const some = rows.slice(start, start + ROWS_PER_INSERT);
    const tuples = (bind: Bind): string =>
      some.map((row) => `(${columns.map((column) => bind(row[column] ?? null)).join(', ')})`).join(', ');
    const statement = written(transaction, (bind) => `${head} ${tuples(bind)}${tail}`);
    if (returning) made.push(...(await transaction.run<AnyRow>(...statement)));
    else await transaction.send(...statement);
  }
  return made;
}

/** Answers the rows as they now stand. `counter` names a column that goes up by one. */
export function updateRows(
  transaction: Transaction,
  table: string,
  match: Match,
  changes: Columns,
  counter?: string,
): Promise<AnyRow[]> {
  const statement = written(transaction, (bind) => {
    const settings = Object.entries(changes).map(([column, value]) => `"${column}" = ${bind(value)}`);
    if (counter) settings.push(`"${counter}" = "${counter}" + 1`);
    return `update "${table}" set ${settings.join(', ')} where ${where(transaction, match, bind)} returning *`;
  });
  return transaction.run(...statement);
}

export async function deleteRows(transaction: Transaction, table: string, match: Match): Promise<void> {
  await transaction.send(
    ...written(transaction, (bind) => `delete from "${table}" where ${where(transaction, match, bind)}`),
  );
}

export async function addToTally(
  transaction: Transaction,
  companyId: number,
  table: string,
  rows: number,
): Promise<void> {
  const statement = written(
    transaction,
    (bind) =>
      `insert into "tallies" (company_id, table_name, total) values (${[companyId, table, rows].map(bind).join(', ')})
      on conflict (company_id, table_name) do update set total = tallies.total + excluded.total`,
  );
  await transaction.send(...statement);
}
