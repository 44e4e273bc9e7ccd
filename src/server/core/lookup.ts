import { type Expression, type SqlBool, sql } from 'kysely';
import { fold, oneLine } from '../../domain/plain-text.ts';
import { invalid, invalidField, notFound, type Problem } from '../../domain/problem.ts';
import { recordText } from '../../i18n/core/records.ts';
import { validationText } from '../../i18n/core/validation.ts';
import { type Text, verbatim } from '../../i18n/text.ts';
import { labelOf, type RecordTable, type Row, rulesOf } from '../tables.ts';
import type { Context } from './context.ts';
import type { Having, Query } from './store.ts';

type Columns = Readonly<Record<string, unknown>> & { readonly id: number };

const MAX_CANDIDATES = 10;
const UID_CHARACTERS = 36;

export interface Lookup<T extends RecordTable> {
  /** The field of the request that names it, if it is not the path. */
  readonly field?: string;
  /** Narrows the rows that it may be, such as to the customers. */
  readonly having?: Having<T>;
  /** The same, for what plain values cannot say. */
  readonly among?: (query: Query<T>) => Query<T>;
  /** What to call it in a message, where the table's own noun is too wide. */
  readonly noun?: Text;
  /** Which of the rows that fit `having` a miss names, if they are few. The caller must be entitled to see them. */
  readonly offers?: ((query: Query<T>) => Query<T>) | undefined;
  /** What a miss calls each of those, where people do not know it by its label. */
  readonly titleOf?: (label: string) => Text;
}

/** Whether a table's search column holds these words, whatever their case and accents. */
export function searchFor(table: RecordTable | 'audit_log', words: string): Expression<SqlBool> {
  return sql`${sql.ref(`${table}.search`)} like ${`%${fold(words).replace(/[\\%_]/g, '\\$&')}%`} escape '\\'`;
}

function candidates<T extends RecordTable>({ store }: Context, table: T, { having = {}, among }: Lookup<T>): Query<T> {
  const all = among ? among(store.from(table)) : store.from(table);
  return Object.entries(having).reduce(
    (query, [column, value]) => query.where(sql.ref(`${table}.${column}`), '=', value),
    all,
  );
}

async function rowsNamed<T extends RecordTable>(
  context: Context,
  table: T,
  key: string,
  lookup: Lookup<T>,
): Promise<Columns[]> {
  const { names = [], hasUid } = rulesOf(table);
  const holding = (column: string, value: string | number): Promise<Columns[]> => {
    const having = { ...lookup.having, [column]: value } as Having<T>;
    const rows = lookup.among
      ? candidates(context, table, { ...lookup, having })
          .selectAll()
          .execute()
      : context.store.rows(table, having);
    return rows as Promise<Columns[]>;
  };
  if (/^\d{1,15}$/.test(key)) {
    const seen = lookup.among ? undefined : (context.store.seen(table, Number(key)) as Columns | undefined);
    if (seen && Object.entries(lookup.having ?? {}).every(([column, value]) => seen[column] === value)) return [seen];
    const byId = await holding('id', Number(key));
    if (byId.length > 0) return byId;
  }
  for (const column of hasUid && key.length === UID_CHARACTERS ? ['uid', ...names] : names) {
    const rows = await holding(column, key);
    if (rows.length > 0) return rows;
  }
  if (names.length === 0 || /^\d+$/.test(key)) return [];
  const alike = (await candidates(context, table, lookup)
    .selectAll()
    .where(searchFor(table, key))
    .execute()) as Columns[];
  return alike.filter((row) =>
    [labelOf(table, row), ...names.map((column) => String(row[column]))].some((name) => fold(name) === fold(key)),
  );
}

function preferred(table: RecordTable, namesakes: Columns[]): Columns[] {
  const { givesWay } = rulesOf(table);
  const others = givesWay ? namesakes.filter((row) => !row[givesWay]) : [];
  return others.length > 0 ? others : namesakes;
}

export interface Ambiguity {
  readonly table: RecordTable;
  readonly key: string;
  readonly rows: readonly { readonly id: number }[];
}

export function ambiguous(
  table: RecordTable,
  key: string,
  rows: Ambiguity['rows'],
  field?: string,
): Problem & { among: Ambiguity } {
  const shown = rows
    .slice(0, MAX_CANDIDATES)
    .map((row) => `${row.id} (${labelOf(table, row)})`)
    .join(', ');
  const reason = recordText.ambiguous({ key: oneLine(key), candidates: shown });
  const among: Ambiguity = { table, key, rows: rows.slice(0, MAX_CANDIDATES) };
  return Object.assign(field ? invalidField(field, reason) : invalid(reason, 'ambiguous'), { among });
}

/** The record that `key` names: an id, a uid, or a number, code, username or name that only one record has. */
export async function find<T extends RecordTable>(
  context: Context,
  table: T,
  key: string | number,
  lookup: Lookup<T> = {},
): Promise<Row<T>> {
  const { field, having = {}, noun = rulesOf(table).noun, titleOf = verbatim } = lookup;
  const rows = preferred(table, await rowsNamed(context, table, String(key), lookup));
  if (rows.length > 1) throw ambiguous(table, String(key), rows, field);
  if (rows[0]) return context.store.keep(table, rows[0] as Row<T>);
  const missing = recordText.notFound({ noun, key: oneLine(String(key)) });
  const offered =
    (await lookup
      .offers?.(candidates(context, table, { having }))
      .selectAll()
      .orderBy(sql.ref('id'))
      .limit(MAX_CANDIDATES + 1)
      .execute()) ?? [];
  const labels = offered.map((row) => labelOf(table, row));
  const names = [...new Set(labels.map((label) => oneLine(context.t(titleOf(label)))))].join(', ');
  const reason =
    names && offered.length <= MAX_CANDIDATES ? recordText.amongChoices({ reason: missing, names }) : missing;
  throw notFound(reason, field ? { [field]: reason } : undefined);
}

export interface Choosing<T extends RecordTable> extends Lookup<T> {
  readonly field: string;
  /** The id that the record being changed holds now. */
  readonly current?: number | null | undefined;
  /** What a new record takes when the request leaves it out. */
  readonly otherwise?: () => Promise<Row<T> | undefined>;
}

/** The record that a reference field is to hold. A disabled one can stay on a record, but cannot be chosen anew. */
export async function choose<T extends RecordTable>(
  context: Context,
  table: T,
  key: string | undefined,
  choosing: Choosing<T>,
): Promise<Row<T>> {
  const { field, current, otherwise } = choosing;
  if (key === undefined) {
    const row = current ? await context.store.get(table, current) : await otherwise?.();
    if (!row) throw invalidField(field, validationText.required);
    return context.store.keep(table, row);
  }
  const row = await find(context, table, key, choosing);
  const { id, enabled } = row as Columns;
  if (enabled === 0 && id !== current) throw invalidField(field, recordText.disabled({ name: labelOf(table, row) }));
  return row;
}

/** The query's one row, if it has exactly one. */
export async function onlyOne<T extends RecordTable>(query: Query<T>): Promise<Row<T> | undefined> {
  // A limit that is a parameter has SQLite plan the statement anew on each run.
  const rows = (await query.selectAll().limit(sql.lit(2)).execute()) as unknown as Row<T>[];
  return rows.length === 1 ? rows[0] : undefined;
}

/** The id of the record that a list is filtered by, if it is. */
export async function filterId(
  context: Context,
  table: RecordTable,
  key: string | undefined,
  field: string,
): Promise<number | undefined> {
  return key === undefined ? undefined : (await find(context, table, key, { field })).id;
}
