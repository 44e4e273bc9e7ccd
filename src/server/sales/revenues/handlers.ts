import type { Revenue } from '../../../api/areas/sales/revenues.ts';
import { toMajor } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { byLabel, listPage, whereGiven } from '../../core/listing.ts';
import { filterId, find } from '../../core/lookup.ts';
import { optionOf, optionOrNull, toOption } from '../../core/record-options.ts';
import { findToUpdate, stampsOf } from '../../core/records.ts';
import type { Query } from '../../core/store.ts';
import { contactFilter } from '../../reference/choices.ts';
import type { Row } from '../../tables.ts';
import { leftOf } from '../credit/available.ts';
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
    invoice: await optionOrNull(context, 'invoices', row.invoice_id),
    onAccount: row.invoice_id === null,
    tax: await optionOrNull(context, 'taxes', row.tax_id),
    creditLeft: row.invoice_id === null ? toMajor(await leftOf(context, row.id), currency.decimals) : 0,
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

function revenuesOf({ store }: Context, onAccount: boolean | undefined): Query<'revenues'> {
  const all = store.from('revenues');
  return onAccount ? all.where('revenues.invoice_id', 'is', null) : all;
}

export const handlers: Handlers<'revenues'> = {
  list: async (context, input) =>
    listPage(context, input, {
      table: 'revenues',
      query: whereGiven(revenuesOf(context, input.onAccount), {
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
