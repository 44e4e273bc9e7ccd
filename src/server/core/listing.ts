import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { Page, Paging } from '../../api/core/crud.ts';
import type { Option } from '../../api/core/shapes.ts';
import type { Day } from '../../domain/calendar.ts';
import { limits } from '../../domain/limits.ts';
import { type Decimal, exact, toMajor } from '../../domain/money.ts';
import type { RecordTable, Row, Tables } from '../db/tables/index.ts';
import type { Context } from './context.ts';
import { searchFor, toOption } from './lookup.ts';
import type { Query } from './store.ts';

const DEFAULT_PAGE_SIZE = 20;
const MAX_SEARCH_WORDS = 8;

type Condition = Expression<SqlBool>;
type Column<T extends RecordTable> = keyof Tables[T] & string;
type AnyQuery = SelectQueryBuilder<Record<string, Record<string, unknown>>, string, Record<never, never>>;

/** A column of the listed table, or any SQL. */
export type SortKey<T extends RecordTable> = Column<T> | Expression<unknown>;

export interface Listing<T extends RecordTable, Sort extends string, Shown> {
  readonly table: T;
  /** The rows after the list's own filters. */
  readonly query: Query<T>;
  readonly sorts: Readonly<Record<Sort, SortKey<T>>>;
  /** By default, the newest first. */
  readonly order?: readonly [SortKey<T>, 'asc' | 'desc'];
  /** The records that the search also looks in, by the column that refers to each. */
  readonly searches?: Partial<Record<Column<T>, RecordTable>>;
  readonly ranges?: { readonly date?: Column<T>; readonly amount?: Amount<T> };
  present(context: Context, row: Row<T>): Promise<Shown>;
}

/** An amount in minor units and the id of its currency, for the amount range and the totals. */
export interface Amount<T extends RecordTable> {
  readonly minor: Column<T>;
  readonly currency: SortKey<T>;
}

interface Ranges {
  readonly dateStart?: Day | undefined;
  readonly dateEnd?: Day | undefined;
  readonly amountMin?: Decimal | undefined;
  readonly amountMax?: Decimal | undefined;
}

function expressionOf<T extends RecordTable>(table: T, key: SortKey<T>): Expression<unknown> {
  return typeof key === 'string' ? sql.ref(`${table}.${key}`) : key;
}

/** Sorts by the label of the record that `column` refers to. */
export function byLabel(column: string, table: RecordTable): Expression<unknown> {
  return sql`coalesce((select search from ${sql.table(table)} where id = ${sql.ref(column)}), '')`;
}

/** Sorts text whatever its case. */
export function caseless(column: string): Expression<unknown> {
  return sql`lower(${sql.ref(column)})`;
}

/** Sorts a decimal, which is stored as text. */
export function numeric(column: string): Expression<unknown> {
  return sql`cast(${sql.ref(column)} as numeric)`;
}

/** Every word must be in the record, or in one of the records that it refers to. */
function searchConditions(
  context: Context,
  table: RecordTable,
  words: string,
  searches: Partial<Record<string, RecordTable>> = {},
): Condition[] {
  return words
    .split(/\s+/)
    .filter(Boolean)
    .slice(0, MAX_SEARCH_WORDS)
    .map((word) => {
      const related = Object.entries(searches).flatMap(([column, target]) =>
        target
          ? sql`${sql.ref(`${table}.${column}`)} in ${(context.store.from(target) as AnyQuery).select('id').where(searchFor(target, word))}`
          : [],
      );
      return sql`(${sql.join([searchFor(table, word), ...related], sql` or `)})`;
    });
}

/** A bound is on the amount as it is shown, so it is a different number of minor units in each currency. */
async function amountBound<T extends RecordTable>(
  context: Context,
  table: T,
  amount: Amount<T>,
  operator: '>=' | '<=',
  bound: Decimal,
): Promise<Condition> {
  const currencies = await context.store.from('currencies').select(['id', 'decimals']).execute();
  const cases = currencies.map(({ id, decimals }) => {
    const units = exact(bound).times(`1e${decimals}`);
    const isRoundedAway = (operator === '>=') === units.gte(0);
    return sql`when ${sql.lit(id)} then ${sql.raw(units.round(0, isRoundedAway ? 3 : 0).toFixed(0))}`;
  });
  const limit = sql`case ${expressionOf(table, amount.currency)} ${sql.join(cases, sql` `)} end`;
  return sql`${expressionOf(table, amount.minor)} ${sql.raw(operator)} ${limit}`;
}

async function filtered<T extends RecordTable>(
  context: Context,
  listing: Listing<T, never, unknown>,
  input: Paging & Ranges,
): Promise<AnyQuery> {
  const { table, ranges: { date, amount } = {} } = listing;
  const conditions = searchConditions(context, table, input.query ?? '', listing.searches);
  if (date && input.dateStart) conditions.push(sql`${expressionOf(table, date)} >= ${input.dateStart}`);
  if (date && input.dateEnd) conditions.push(sql`${expressionOf(table, date)} <= ${input.dateEnd}`);
  if (amount && input.amountMin) conditions.push(await amountBound(context, table, amount, '>=', input.amountMin));
  if (amount && input.amountMax) conditions.push(await amountBound(context, table, amount, '<=', input.amountMax));
  return conditions.reduce((query, condition) => query.where(condition), listing.query as unknown as AnyQuery);
}

async function totalsOf<T extends RecordTable>(
  context: Context,
  query: AnyQuery,
  table: T,
  amount: Amount<T>,
): Promise<Page<never>['totals']> {
  const sums = await query
    .select([
      sql<number>`${expressionOf(table, amount.currency)}`.as('currency'),
      sql<number>`sum(${expressionOf(table, amount.minor)})`.as('minor'),
    ])
    .groupBy(sql`1`)
    .orderBy(sql`1`)
    .execute();
  return Promise.all(
    sums.map(async ({ currency: id, minor }) => {
      const currency = await context.store.get('currencies', id);
      return { currency: toOption('currencies', currency), amount: toMajor(minor, currency.decimals) };
    }),
  );
}

/** Filters, sorts, counts and pages in SQL. It pages ids, which an index can give alone, and then reads those rows. */
export async function listPage<T extends RecordTable, Sort extends string, Shown>(
  context: Context,
  input: Paging<Sort> & Ranges,
  listing: Listing<T, Sort, Shown>,
): Promise<Page<Shown>> {
  const { table, ranges } = listing;
  const { page = 0, size = DEFAULT_PAGE_SIZE } = input;
  const query = await filtered(context, listing, input);
  const id = sql.ref<number>(`${table}.id`);
  const [key, usual]: readonly [SortKey<T>, 'asc' | 'desc'] = input.sort_by
    ? [listing.sorts[input.sort_by], 'asc']
    : (listing.order ?? [id, 'desc']);
  const direction = input.sort_dir ? (input.sort_dir === 'ASC' ? 'asc' : 'desc') : usual;

  const { total } = await query.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
  const sorted = query.select(id.as('id')).orderBy(expressionOf(table, key), direction).orderBy(id, direction);
  const ids = await sorted
    .limit(size)
    .offset(page * size)
    .execute();
  const rows = await Promise.all(
    ids.map(async (row) => listing.present(context, await context.store.get(table, row.id))),
  );
  const totals = input.totals && ranges?.amount ? { totals: await totalsOf(context, query, table, ranges.amount) } : {};
  return { ...pageAround(rows, total, page, size), ...totals };
}

export function pageAround<Shown>(rows: Shown[], total: number, page: number, size: number): Page<Shown> {
  const pages = Math.ceil(total / size);
  return { rows, page, pages, total, size, last: page >= pages - 1 };
}

/** The first rows that a picker offers for what was typed. The query gives their order. */
export function pickable<T extends RecordTable>(
  table: T,
  query: Query<T>,
  typed: string | undefined,
): Promise<Row<T>[]> {
  const words = (typed ?? '').split(/\s+/).filter(Boolean).slice(0, MAX_SEARCH_WORDS);
  const matching = words.reduce(
    (narrowed, word) => narrowed.where(searchFor(table, word)),
    query as unknown as AnyQuery,
  );
  return matching.selectAll(table).limit(limits.options).execute() as Promise<Row<T>[]>;
}

export async function listOptions<T extends RecordTable>(
  table: T,
  query: Query<T>,
  typed: string | undefined,
): Promise<Option[]> {
  return (await pickable(table, query, typed)).map((row) => toOption(table, row as { id: number }));
}

/** Keeps the rows whose `column` has `value`, unless the filter was left out. */
export function whereGiven<T extends RecordTable>(
  query: Query<T>,
  filters: Partial<Record<Column<T>, string | number | undefined>>,
): Query<T> {
  const given = Object.entries(filters).filter(([, value]) => value !== undefined);
  return given.reduce(
    (narrowed, [column, value]) => narrowed.where(sql<SqlBool>`${sql.ref(column)} = ${value}`),
    query,
  );
}
