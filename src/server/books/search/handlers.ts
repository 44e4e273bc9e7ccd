import { type Expression, type SqlBool, sql } from 'kysely';
import type { Found } from '../../../api/areas/books/search.ts';
import { paddedNumbers } from '../../../domain/identifiers.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { listPage } from '../../core/listing.ts';
import { optionOf, toOption } from '../../core/record-options.ts';
import type { Query } from '../../core/store.ts';
import { visibleTimesheets } from '../../work/timesheets/visibility.ts';

const PER_KIND = 5;

const documentKinds = { invoices: 'invoice', agreements: 'agreement', timesheets: 'timesheet' } as const;

async function contacts(context: Context, among: Query<'contacts'>, query: string): Promise<Found[]> {
  if (!(await context.may('contacts.list'))) return [];
  const { rows } = await listPage(
    context,
    { query, size: PER_KIND },
    {
      table: 'contacts',
      query: among,
      sorts: {},
      order: ['search', 'asc'],
      present: async (_, row) => ({ kind: row.kind, ...toOption('contacts', row), detail: row.number }),
    },
  );
  return rows;
}

/**
 * The newest that match by their own number or by their customer, as in their lists. A page's count reads an index
 * alone, which finds a rare word faster than a walk back through the rows would.
 */
async function documents<T extends keyof typeof documentKinds>(
  context: Context,
  table: T,
  among: Query<T>,
  query: string,
): Promise<Found[]> {
  if (!(await context.may(`${table}.list`))) return [];
  const { rows } = await listPage(
    context,
    { query, size: PER_KIND },
    {
      table: table as 'invoices',
      query: among as unknown as Query<'invoices'>,
      sorts: {},
      searches: { customer_id: 'contacts' },
      present: async (_, row) => ({
        kind: documentKinds[table],
        ...toOption(table, row),
        detail: (await optionOf(context, 'contacts', row.customer_id)).label,
      }),
    },
  );
  return rows;
}

async function search(context: Context, query: string, numbers?: readonly string[]): Promise<Found[]> {
  const { store } = context;
  const numbered = <Q extends { where(condition: Expression<SqlBool>): Q }>(rows: Q): Q =>
    numbers ? rows.where(sql<SqlBool>`number in (${sql.join(numbers)})`) : rows;
  return [
    ...(await contacts(context, numbered(store.from('contacts')), query)),
    ...(await documents(context, 'invoices', numbered(store.from('invoices')), query)),
    ...(await documents(context, 'agreements', numbered(store.from('agreements')), query)),
    ...(await documents(context, 'timesheets', numbered(await visibleTimesheets(context)), query)),
  ];
}

export const handlers: Handlers<'search'> = {
  /** A number that is typed without its zeros comes first. */
  async records(context, { query }) {
    const numbers = paddedNumbers(query);
    const found = [
      ...(numbers.length > 0 ? await search(context, '', numbers) : []),
      ...(await search(context, query)),
    ];
    return [...new Map(found.map((record) => [`${record.kind} ${record.value}`, record])).values()];
  },
};
