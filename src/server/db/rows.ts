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

function run(transaction: Transaction, write: (bind: Bind) => string): Promise<AnyRow[]> {
  const values: unknown[] = [];
  const text = write((value) => {
    values.push(value);
    return transaction.engine === 'postgres' ? `$${values.length}` : '?';
  });
  return transaction.run(text, values);
}

function where(match: Match, bind: Bind): string {
  return Object.entries(match)
    .map(([column, value]) =>
      typeof value === 'object' ? `"${column}" in (${value.map(bind).join(', ')})` : `"${column}" = ${bind(value)}`,
    )
    .join(' and ');
}

/** In the order in which they were written. They are sorted here, lest the planner pick an index for its order alone. */
export async function selectRows(transaction: Transaction, table: string, match: Match): Promise<AnyRow[]> {
  const rows = await run(transaction, (bind) => `select * from "${table}" where ${where(match, bind)}`);
  return rows.sort((one, other) => one.id - other.id);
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
    made.push(...(await run(transaction, (bind) => `${head} ${tuples(bind)}${tail}`)));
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
  return run(transaction, (bind) => {
    const settings = Object.entries(changes).map(([column, value]) => `"${column}" = ${bind(value)}`);
    if (counter) settings.push(`"${counter}" = "${counter}" + 1`);
    return `update "${table}" set ${settings.join(', ')} where ${where(match, bind)} returning *`;
  });
}

export async function deleteRows(transaction: Transaction, table: string, match: Match): Promise<void> {
  await run(transaction, (bind) => `delete from "${table}" where ${where(match, bind)}`);
}
