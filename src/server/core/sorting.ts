import { type Expression, type SelectQueryBuilder, sql } from 'kysely';
import { sumOf } from '../../domain/money.ts';
import type { RecordTable, Tables } from '../tables.ts';
import type { Store } from './store.ts';

export type AnyQuery = SelectQueryBuilder<Record<string, Record<string, unknown>>, string, Record<never, never>>;
export type Direction = 'asc' | 'desc';

/** A column of the listed table, or any SQL. */
export type Term<T extends RecordTable> = (keyof Tables[T] & string) | Expression<unknown>;

/** Sorts by the label of the record that a column refers to. */
interface ByLabel {
  readonly column: string;
  readonly target: RecordTable;
}

export type SortKey<T extends RecordTable> = Term<T> | ByLabel;

export function expressionOf<T extends RecordTable>(table: T, term: Term<T>): Expression<unknown> {
  return typeof term === 'string' ? sql.ref(`${table}.${term}`) : term;
}

export function byLabel(column: string, target: RecordTable): ByLabel {
  return { column, target };
}

/** Sorts text whatever its case. */
export function caseless(column: string): Expression<unknown> {
  return sql`lower(${sql.ref(column)})`;
}

/** Sorts a decimal, which is stored as text. */
export function numeric(column: string): Expression<unknown> {
  return sql`cast(${sql.ref(column)} as numeric)`;
}

interface Slice {
  readonly direction: Direction;
  readonly offset: number;
  readonly count: number;
}

async function idsBy(
  query: AnyQuery,
  table: RecordTable,
  terms: readonly Expression<unknown>[],
  slice: Slice,
): Promise<number[]> {
  const id = sql.ref<number>(`${table}.id`);
  const sorted = [...terms, id].reduce<AnyQuery>((ordered, term) => ordered.orderBy(term, slice.direction), query);
  return (await sorted.select(id.as('id')).limit(slice.count).offset(slice.offset).execute()).map((row) => row.id);
}

/** Among so many, an early page most often falls on the first few, and the rows of the others need no counting. */
const manyLabels: readonly RecordTable[] = ['contacts', 'agreements'];
const FIRST_LABELS = 60;

/**
 * No index holds another table's labels. So it counts the rows of each record referred to, which an index can do, sorts
 * those few records, and then sorts only the rows of the ones that the slice falls on.
 */
async function idsByLabel(
  store: Store,
  query: AnyQuery,
  table: RecordTable,
  { column, target }: ByLabel,
  slice: Slice,
): Promise<number[]> {
  const key = sql.ref<number | null>(column);
  const terms = [
    sql`coalesce((select search from ${sql.table(target)} referred where referred.id = ${key}), '')`,
    sql`coalesce(${key}, 0)`,
  ];
  const counted = query.select([key.as('key'), sql<number>`count(*)`.as('count')]).groupBy(key);
  const end = slice.offset + slice.count;
  const ordered = terms.reduce((sorted, term) => sorted.orderBy(term, slice.direction), counted).limit(end);
  const first = (store.from(target) as AnyQuery)
    .select('id')
    .orderBy('search', slice.direction)
    .orderBy('id', slice.direction)
    .limit(sql.lit(FIRST_LABELS));
  const firstOnes = [
    ...(slice.direction === 'asc' ? [ordered.where(key, 'is', null)] : []),
    ordered.where(sql<boolean>`${key} in ${first}`),
  ];
  const isEarly = end <= FIRST_LABELS && manyLabels.includes(target);
  const early = isEarly ? (await Promise.all(firstOnes.map((some) => some.execute()))).flat() : [];
  const groups = sumOf(early, 'count') >= end ? early : await ordered.execute();
  const keys: (number | null)[] = [];
  let { offset } = slice;
  let reached = 0;
  for (const group of groups) {
    if (reached >= end) break;
    reached += group.count;
    if (reached <= slice.offset) offset -= group.count;
    else keys.push(group.key);
  }
  const isNamed = sql`${key} in (${sql.join(keys.map((value) => value ?? 0))})`;
  const isAmong = keys.includes(null) ? sql<boolean>`(${isNamed} or ${key} is null)` : isNamed.$castTo<boolean>();
  return idsBy(query.where(isAmong), table, terms, { ...slice, offset });
}

/** The ids of one page, in order, with the id as the tie-break. A page in the second half is counted from the end. */
export async function idsOfPage<T extends RecordTable>(
  store: Store,
  query: AnyQuery,
  table: T,
  [key, direction]: readonly [SortKey<T>, Direction],
  { page, size, total }: { readonly page: number; readonly size: number; readonly total: number },
): Promise<number[]> {
  const offset = page * size;
  const count = Math.min(size, total - offset);
  if (count <= 0) return [];
  const isFromEnd = offset > total / 2;
  const slice: Slice = isFromEnd
    ? { direction: direction === 'asc' ? 'desc' : 'asc', offset: total - offset - count, count }
    : { direction, offset, count };
  const isByLabel = typeof key === 'object' && 'target' in key;
  const ids = isByLabel
    ? await idsByLabel(store, query, table, key, slice)
    : await idsBy(query, table, key === 'id' ? [] : [expressionOf(table, key)], slice);
  return isFromEnd ? ids.reverse() : ids;
}
