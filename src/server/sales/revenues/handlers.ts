import type { Revenue } from '../../../api/areas/sales/revenues.ts';
import { toMajor } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { byLabel, listPage, whereGiven } from '../../core/listing.ts';
import { filterId, find, optionOf, toOption } from '../../core/lookup.ts';
import { findToUpdate, stampsOf } from '../../core/records.ts';
import { contactFilter } from '../../reference/choices.ts';
import type { Row } from '../../tables.ts';
import { deleteRevenue, saveRevenue } from './save.ts';

export async function presentRevenue(context: Context, row: Row<'revenues'>): Promise<Revenue> {
  const { store } = context;
  const currency = await store.get('currencies', row.currency_id);
  const account = await store.get('accounts', row.account_id);
  return {
    ...stampsOf(row),
    date: row.date,
    amount: toMajor(row.amount_minor, currency.decimals),
    currency: toOption('currencies', currency),
    accountAmount: toMajor(row.account_minor, (await store.get('currencies', account.currency_id)).decimals),
    invoice: await optionOf(context, 'invoices', row.invoice_id),
    customer: await optionOf(context, 'contacts', row.customer_id),
    account: toOption('accounts', account),
    category: await optionOf(context, 'categories', row.category_id),
    paymentMethod: await optionOf(context, 'payment_methods', row.payment_method_id),
    description: row.description,
    reference: row.reference,
    attachment: row.attachment,
    status: 'enabled',
  };
}

export const handlers: Handlers<'revenues'> = {
  list: async (context, input) =>
    listPage(context, input, {
      table: 'revenues',
      query: whereGiven(context.store.from('revenues'), {
        invoice_id: await filterId(context, 'invoices', input.invoice, 'invoice'),
        customer_id: await contactFilter(context, 'customer', input.customer),
        category_id: await filterId(context, 'categories', input.category, 'category'),
        account_id: await filterId(context, 'accounts', input.account, 'account'),
      }),
      sorts: {
        id: 'id',
        date: 'date',
        amount: 'home_minor',
        invoice: byLabel('revenues.invoice_id', 'invoices'),
        customer: byLabel('revenues.customer_id', 'contacts'),
        category: byLabel('revenues.category_id', 'categories'),
        account: byLabel('revenues.account_id', 'accounts'),
      },
      order: ['date', 'desc'],
      searches: { invoice_id: 'invoices', customer_id: 'contacts' },
      ranges: { date: 'date', amount: { minor: 'amount_minor', currency: 'currency_id' } },
      present: presentRevenue,
    }),
  get: async (context, { id }) => presentRevenue(context, await find(context, 'revenues', id)),
  create: async (context, input) => presentRevenue(context, await saveRevenue(context, input)),
  update: async (context, input) =>
    presentRevenue(context, await saveRevenue(context, input, await findToUpdate(context, 'revenues', input))),
  delete: async (context, { id }) => {
    await deleteRevenue(context, await find(context, 'revenues', id));
    return {};
  },
};
