import { type Expression, type SqlBool, sql } from 'kysely';
import type { InvoiceOption } from '../../../api/areas/sales/invoices.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import type { Day } from '../../../domain/calendar.ts';
import { toMajor } from '../../../domain/money.ts';
import { InvoiceStatus, openStages } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import { byLabel, listPage, pickable, whereGiven } from '../../core/listing.ts';
import { filterId } from '../../core/lookup.ts';
import { toOption } from '../../core/record-options.ts';
import type { Query } from '../../core/store.ts';
import { contactFilter } from '../../reference/choices.ts';
import { withPlatformStatus } from './platform-status.ts';
import { presentInvoicePage } from './present-row.ts';

function isOpen(): Expression<SqlBool> {
  return sql`invoices.stage in (${sql.join(openStages.map((stage) => sql.lit(stage)))})`;
}

/** `statusOf`, in SQL. */
export function isOverdue(today: Day): Expression<SqlBool> {
  return sql`(${isOpen()} and invoices.due_date < ${today})`;
}

function withStatus(query: Query<'invoices'>, status: InvoiceStatus, today: Day): Query<'invoices'> {
  if (status === InvoiceStatus.overdue) return query.where(isOverdue(today));
  const atStage = query.where('stage', '=', status);
  return openStages.includes(status) ? atStage.where('due_date', '>=', today) : atStage;
}

export async function listInvoices(context: Context, input: Parsed<'invoices.list'>): Promise<Output<'invoices.list'>> {
  const { store, today } = context;
  const all = store.from('invoices');
  let query = whereGiven(all, {
    customer_id: await contactFilter(context, 'customer', input.customer),
    agreement_id: await filterId(context, 'agreements', input.agreement, 'agreement'),
    category_id: await filterId(context, 'categories', input.category, 'category'),
  });
  if (input.status !== undefined) query = withStatus(query, input.status, today);
  if (input.open !== undefined) query = query.where('stage', input.open ? 'in' : 'not in', openStages);
  if (input.platformStatus !== undefined) query = withPlatformStatus(query, input.platformStatus);
  const agreement = byLabel('invoices.agreement_id', 'agreements');
  return listPage(context, input, {
    table: 'invoices',
    query,
    isWhole: query === all,
    sorts: {
      id: 'id',
      invoiceNumber: 'number',
      total: 'home_total_minor',
      amountDue: 'due_minor',
      issuedate: 'issue_date',
      duedate: 'due_date',
      created: 'id',
      customer: byLabel('invoices.customer_id', 'contacts'),
      agreement,
      contractNumber: agreement,
      status: sql`case when ${isOverdue(today)} then ${sql.lit(InvoiceStatus.overdue)} else invoices.stage end`,
    },
    searches: { customer_id: 'contacts', agreement_id: 'agreements' },
    ranges: { date: 'issue_date', amount: { minor: 'total_minor', currency: 'currency_id' } },
    due: { minor: 'due_minor', currency: 'currency_id', where: isOpen() },
    presentPage: presentInvoicePage,
  });
}

/** Those that can take a payment: the open ones first, then the paid. */
export async function invoiceOptions(context: Context, input: Parsed<'invoices.options'>): Promise<InvoiceOption[]> {
  const customer_id = await contactFilter(context, 'customer', input.customer);
  const payable = whereGiven(context.store.from('invoices'), { customer_id })
    .where('stage', 'in', [...openStages, InvoiceStatus.paid])
    .orderBy((eb) => eb('stage', '=', InvoiceStatus.paid))
    .orderBy('id', 'desc');
  return Promise.all(
    (await pickable('invoices', payable, input.query)).map(async (row) => {
      const currency = await context.store.get('currencies', row.currency_id);
      const amountDue = toMajor(row.due_minor, currency.decimals);
      return { ...toOption('invoices', row), amountDue, currency: toOption('currencies', currency) };
    }),
  );
}
