import { sql } from 'kysely';
import type { Transaction } from '../../../api/areas/bank/transactions.ts';
import { toMajor } from '../../../domain/money.ts';
import { isOtherIncome, paymentNouns } from '../../../domain/purchases/payments.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { byLabel, caseless, listPage, whereGiven } from '../../core/listing.ts';
import { filterId, find } from '../../core/lookup.ts';
import { optionOf, optionOrNull, toOption } from '../../core/record-options.ts';
import { stampsOf } from '../../core/records.ts';
import type { Row } from '../../tables.ts';
import { accountCurrency, currencyIdOfAccount } from '../accounts/currency.ts';

async function sourceOf({ store }: Context, row: Row<'transactions'>): Promise<Transaction['source']> {
  if (row.revenue_id !== null) return { type: 'revenue', id: row.revenue_id };
  if (row.transfer_id !== null) return { type: 'transfer', id: row.transfer_id };
  if (row.payment_id === null) throw new Error(`Transaction ${row.id} has no source`);
  const { kind, category_id, id } = await store.get('payments', row.payment_id);
  return { type: isOtherIncome(await store.get('categories', category_id)) ? 'other-income' : paymentNouns[kind], id };
}

async function present(context: Context, row: Row<'transactions'>): Promise<Transaction> {
  const currency = await accountCurrency(context, row.account_id);
  return {
    ...stampsOf(row),
    account: await optionOf(context, 'accounts', row.account_id),
    currency: toOption('currencies', currency),
    amount: toMajor(row.amount_minor, currency.decimals),
    date: row.date,
    category: await optionOrNull(context, 'categories', row.category_id),
    paymentMethod: await optionOf(context, 'payment_methods', row.payment_method_id),
    reference: row.reference,
    description: row.description,
    source: await sourceOf(context, row),
  };
}

const currencyId = currencyIdOfAccount('transactions.account_id');

export const handlers: Handlers<'transactions'> = {
  list: async (context, input) =>
    listPage(context, input, {
      table: 'transactions',
      query: whereGiven(context.store.from('transactions'), {
        account_id: await filterId(context, 'accounts', input.account, 'account'),
        category_id: await filterId(context, 'categories', input.category, 'category'),
      }),
      sorts: {
        id: 'id',
        date: 'date',
        amount: 'home_minor',
        created: 'created',
        reference: caseless('reference'),
        account: byLabel('transactions.account_id', 'accounts'),
        currency: sql`(select code from currencies where id = ${currencyId})`,
        category: byLabel('transactions.category_id', 'categories'),
        paymentMethod: byLabel('transactions.payment_method_id', 'payment_methods'),
      },
      order: ['date', 'desc'],
      searches: { account_id: 'accounts', category_id: 'categories' },
      ranges: { date: 'date', amount: { minor: 'amount_minor', currency: currencyId } },
      present,
    }),
  get: async (context, { id }) => present(context, await find(context, 'transactions', id)),
};
