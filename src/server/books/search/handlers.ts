import type { Found } from '../../../api/areas/books/search.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { listPage } from '../../core/listing.ts';
import { optionOf, toOption } from '../../core/lookup.ts';
import type { Query } from '../../core/store.ts';
import { visibleTimesheets } from '../../work/timesheets/visibility.ts';

const PER_KIND = 5;

const documentKinds = { invoices: 'invoice', agreements: 'agreement', timesheets: 'timesheet' } as const;

async function contacts(context: Context, query: string): Promise<Found[]> {
  if (!(await context.may('contacts.list'))) return [];
  const { rows } = await listPage(
    context,
    { query, size: PER_KIND },
    {
      table: 'contacts',
      query: context.store.from('contacts'),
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

export const handlers: Handlers<'search'> = {
  records: async (context, { query }) => [
    ...(await contacts(context, query)),
    ...(await documents(context, 'invoices', context.store.from('invoices'), query)),
    ...(await documents(context, 'agreements', context.store.from('agreements'), query)),
    ...(await documents(context, 'timesheets', await visibleTimesheets(context), query)),
  ],
};
