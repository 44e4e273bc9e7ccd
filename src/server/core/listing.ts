import { type Expression, type SqlBool, sql } from 'kysely';
import type { Page, Paging } from '../../api/core/crud.ts';
import type { Option } from '../../api/core/shapes.ts';
import type { Day } from '../../domain/calendar.ts';
import { limits } from '../../domain/limits.ts';
import { type Decimal, exact, toMajor } from '../../domain/money.ts';
import type { PartTable, RecordTable, Row, Tables } from '../tables.ts';
import { rulesOf } from '../tables.ts';
import type { Context } from './context.ts';
import { searchFor } from './lookup.ts';
import { toOption } from './record-options.ts';
import { type AnyQuery, type Direction, expressionOf, idsOfPage, type SortKey, type Term } from './sorting.ts';
import type { Query } from './store.ts';

export { byLabel, caseless, numeric } from './sorting.ts';

export const DEFAULT_PAGE_SIZE = 20;
const FEW_MATCHES = 1000;
const MAX_SEARCH_WORDS = 8;

type Condition = Expression<SqlBool>;
type Column<T extends keyof Tables> = keyof Tables[T] & string;

interface Selection<T extends RecordTable, Sort extends string> {
  readonly table: T;
  /** The rows after the list's own filters. */
  readonly query: Query<T>;
  /** Whether those are all of the company's, which spares a table that `isTallied` its count. */
  readonly isWhole?: boolean;
  readonly sorts: Readonly<Record<Sort, SortKey<T>>>;
  /** By default, the newest first. */
  readonly order?: readonly [SortKey<T>, Direction];
  /** The records that the search also looks in, by the column that refers to each. */
  readonly searches?: Partial<Record<Column<T>, RecordTable>>;
  readonly ranges?: { readonly date?: Column<T>; readonly amount?: Amount<T> };
  /** What is still owed of that amount, and the rows on which anything can be. */
  readonly due?: Amount<T> & { readonly where: Condition };
}

/** A list that can be very long reads its own page, and so only the columns that it shows. */
export type Listing<T extends RecordTable, Sort extends string, Shown> = Selection<T, Sort> &
  (
    | { present(context: Context, row: Row<T>): Promise<Shown> }
    | { presentPage(context: Context, ids: readonly number[]): Promise<Shown[]> }
  );

/** An amount in minor units and the id of its currency, for the amount range and the totals. */
export interface Amount<T extends RecordTable> {
  readonly minor: Column<T>;
  readonly currency: Term<T>;
}

interface Ranges {
  readonly dateStart?: Day | undefined;
  readonly dateEnd?: Day | undefined;
  readonly amountMin?: Decimal | undefined;
  readonly amountMax?: Decimal | undefined;
}

export function wordsOf(typed = ''): string[] {
  return typed.split(/\s+/).filter(Boolean).slice(0, MAX_SEARCH_WORDS);
}

/** Every word must be in the record, or in one of the records that it refers to. */
function searchConditions(
  { store }: Context,
  table: RecordTable,
  typed: string | undefined,
  searches: Partial<Record<string, RecordTable>> = {},
): Promise<Condition[]> {
  // Each alternative is tried on every row, so one that no record can meet is left out.
  const through = async (word: string, column: string, target: RecordTable | undefined): Promise<Condition[]> => {
    const found = target && (store.from(target) as AnyQuery).select('id').where(searchFor(target, word));
    const isMet = found && (await found.limit(sql.lit(1)).executeTakeFirst());
    return isMet ? [sql`${sql.ref(`${table}.${column}`)} in ${found}`] : [];
  };
  return Promise.all(
    wordsOf(typed).map(async (word) => {
      const related = await Promise.all(
        Object.entries(searches).map(([column, target]) => through(word, column, target)),
      );
      return sql<SqlBool>`(${sql.join([searchFor(table, word), ...related.flat()], sql` or `)})`;
    }),
  );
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

/** From here on the table is known only by its name. */
function narrowed<T extends RecordTable>(query: Query<T>, conditions: readonly Condition[]): AnyQuery {
  return conditions.reduce((rows, condition) => rows.where(condition), query as unknown as AnyQuery);
}

async function filtered<T extends RecordTable>(
  context: Context,
  listing: Selection<T, never>,
  input: Paging & Ranges,
): Promise<AnyQuery> {
  const { table, ranges: { date, amount } = {} } = listing;
  const conditions = await searchConditions(context, table, input.query, listing.searches);
  if (date && input.dateStart) conditions.push(sql`${expressionOf(table, date)} >= ${input.dateStart}`);
  if (date && input.dateEnd) conditions.push(sql`${expressionOf(table, date)} <= ${input.dateEnd}`);
  if (amount && input.amountMin) conditions.push(await amountBound(context, table, amount, '>=', input.amountMin));
  if (amount && input.amountMax) conditions.push(await amountBound(context, table, amount, '<=', input.amountMax));
  return narrowed(listing.query, conditions);
}

interface Tally extends Pick<Page<never>, 'total' | 'totals'> {
  /** Of a search: the ids that it found, joined by commas. */
  readonly found?: string | null;
}

/** The count and, if `amount` is given, its sum in each currency: one pass over the rows, with no grouping to sort for. */
async function tally<T extends RecordTable>(
  context: Context,
  query: AnyQuery,
  table: T,
  amount: Amount<T> | undefined,
  isSearch: boolean,
): Promise<Tally> {
  const currencies = amount ? await context.store.from('currencies').selectAll().orderBy('id').execute() : [];
  const sums = currencies.flatMap(({ id }) =>
    amount
      ? sql`sum(${expressionOf(table, amount.minor)}) filter (where ${expressionOf(table, amount.currency)} = ${sql.lit(id)})`.as(
          `in_${id}`,
        )
      : [],
  );
  const found = isSearch ? [sql`string_agg(cast(${sql.ref(`${table}.id`)} as text), ',')`.as('found')] : [];
  const row = await query
    .select([sql`count(*)`.as('total'), ...found, ...sums])
    .$castTo<Tally & Record<`in_${number}`, number | null>>()
    .executeTakeFirstOrThrow();
  const totals = currencies.flatMap((currency) => {
    const minor = row[`in_${currency.id}`] ?? null;
    return minor === null
      ? []
      : { currency: toOption('currencies', currency), amount: toMajor(minor, currency.decimals) };
  });
  return { total: row.total, found: row.found, totals: amount && totals };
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
  const [key, usual]: readonly [SortKey<T>, Direction] = input.sort_by
    ? [listing.sorts[input.sort_by], 'asc']
    : (listing.order ?? ['id', 'desc']);
  const direction = input.sort_dir ? (input.sort_dir === 'ASC' ? 'asc' : 'desc') : usual;

  const isTallied =
    listing.isWhole && rulesOf(table).isTallied && query === (listing.query as unknown) && !input.totals;
  const { total, totals, found }: Tally = isTallied
    ? { total: await context.store.tallyOf(table) }
    : await tally(context, query, table, input.totals ? ranges?.amount : undefined, Boolean(input.query));
  // A rare word is found only by reading every row, and the count has just done that.
  const matching =
    found && total <= FEW_MATCHES
      ? narrowed(context.store.from(table), []).where(`${table}.id` as string, 'in', found.split(',').map(Number))
      : query;
  const ids = await idsOfPage(context.store, matching, table, [key, direction], { page, size, total });
  const rows =
    'presentPage' in listing
      ? await listing.presentPage(context, ids)
      : await Promise.all(ids.map(async (id) => listing.present(context, await context.store.get(table, id))));
  const due =
    totals &&
    listing.due &&
    (await tally(context, matching.where(listing.due.where), table, listing.due, false)).totals;
  return { ...pageAround(rows, total, page, size), ...(totals && { totals }), ...(due && { due }) };
}

export function pageAround<Shown>(rows: Shown[], total: number, page: number, size: number): Page<Shown> {
  const pages = Math.ceil(total / size);
  return { rows, page, pages, total, size, last: page >= pages - 1 };
}

/** The query's first rows that meet the conditions, in its own order. Unlike a page, this counts nothing. */
export function firstMatches<T extends RecordTable>(
  table: T,
  query: Query<T>,
  conditions: readonly Condition[],
  count: number,
): Promise<Row<T>[]> {
  return narrowed(query, conditions).selectAll(table).limit(sql.lit(count)).execute() as Promise<Row<T>[]>;
}

/** What a picker offers for what was typed. */
export function pickable<T extends RecordTable>(
  table: T,
  query: Query<T>,
  typed: string | undefined,
): Promise<Row<T>[]> {
  const conditions = wordsOf(typed).map((word) => searchFor(table, word));
  return firstMatches(table, query, conditions, limits.options);
}

export async function listOptions<T extends RecordTable>(
  table: T,
  query: Query<T>,
  typed: string | undefined,
): Promise<Option[]> {
  return (await pickable(table, query, typed)).map((row) => toOption(table, row as { id: number }));
}

/** Keeps the rows whose `column` has `value`, unless the filter was left out. */
export function whereGiven<T extends RecordTable | PartTable>(
  query: Query<T>,
  filters: Partial<Record<Column<T>, string | number | undefined>>,
): Query<T> {
  const given = Object.entries(filters).filter(([, value]) => value !== undefined);
  return given.reduce((rows, [column, value]) => rows.where(sql<SqlBool>`${sql.ref(column)} = ${value}`), query);
}
