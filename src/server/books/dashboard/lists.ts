import { sql } from 'kysely';
import type { Output, Parsed } from '../../../api/index.ts';
import { daysBetween } from '../../../domain/calendar.ts';
import { openStages } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import { firstMatches, listPage } from '../../core/listing.ts';
import { optionOf, optionOrNull } from '../../core/record-options.ts';
import { isIncome } from '../../purchases/payments/income.ts';
import type { Row } from '../../tables.ts';
import { loadHome } from '../reports/home.ts';
import { isUnsettled } from '../reports/unsettled.ts';

const ROWS = 5;

export async function unpaidInvoices(
  context: Context,
  input: Parsed<'dashboard.unpaidInvoices'>,
): Promise<Output<'dashboard.unpaidInvoices'>> {
  const { sort_by = 'days', sort_dir = sort_by === 'days' ? 'DESC' : 'ASC', size = ROWS, end } = input;
  const home = await loadHome(context);
  const open = context.store.from('invoices').where(isUnsettled).where('stage', 'in', openStages);
  // The more days, the earlier the issue date.
  const direction = (sort_by === 'days') === (sort_dir === 'DESC') ? 'ASC' : 'DESC';
  return listPage(
    context,
    { ...input, size, sort_by, sort_dir: direction },
    {
      table: 'invoices',
      query: end ? open.where('issue_date', '<=', end) : open,
      sorts: {
        days: 'issue_date',
        invoiceNumber: 'number',
        amount: sql`1.0 * due_minor * home_total_minor / nullif(total_minor, 0)`,
      },
      searches: { customer_id: 'contacts' },
      ranges: { amount: { minor: 'due_minor', currency: 'currency_id' } },
      present: async (_, invoice) => ({
        id: invoice.id,
        days: Math.max(daysBetween(invoice.issue_date, context.today), 0),
        invoiceNumber: invoice.number,
        customer: await optionOf(context, 'contacts', invoice.customer_id),
        duedate: invoice.due_date,
        amount: home.major(home.convert(invoice.due_minor, invoice)),
      }),
    },
  );
}

function latest<T extends 'revenues' | 'payments'>(context: Context, table: T, size = ROWS): Promise<Row<T>[]> {
  return firstMatches(
    table,
    context.store.from(table).orderBy(sql`date desc, id desc`),
    table === 'payments' ? [isIncome(context, false)] : [],
    size,
  );
}

export async function latestIncomes(
  context: Context,
  { size }: Parsed<'dashboard.incomes'>,
): Promise<Output<'dashboard.incomes'>> {
  const { store } = context;
  const { major } = await loadHome(context);
  const rows = await latest(context, 'revenues', size);
  return Promise.all(
    rows.map(async ({ id, date, invoice_id, customer_id, home_minor }) => ({
      id,
      date,
      invoiceId: invoice_id,
      invoiceNumber: invoice_id === null ? '' : (await store.get('invoices', invoice_id)).number,
      customer: await optionOf(context, 'contacts', customer_id),
      amount: major(home_minor),
    })),
  );
}

export async function latestPayments(
  context: Context,
  { size }: Parsed<'dashboard.payments'>,
): Promise<Output<'dashboard.payments'>> {
  const { major } = await loadHome(context);
  const rows = await latest(context, 'payments', size);
  return Promise.all(
    rows.map(async ({ id, kind, date, account_id, category_id, contact_id, home_minor }) => ({
      id,
      kind,
      date,
      account: await optionOf(context, 'accounts', account_id),
      category: await optionOf(context, 'categories', category_id),
      contact: await optionOrNull(context, 'contacts', contact_id),
      amount: major(home_minor),
    })),
  );
}
