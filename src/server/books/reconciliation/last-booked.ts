import type { Context } from '../../core/context.ts';
import { searchFor } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';
import type { Line } from './links.ts';

type Payment = Pick<Row<'payments'>, 'category_id' | 'amount_minor' | 'vat_minor'>;

/** That of the payee's last matched line, or else the last one that names the payee. */
export async function lastPayment({ store }: Context, { payee_key }: Line): Promise<Payment | undefined> {
  if (payee_key === '') return undefined;
  const matched = store
    .from('statement_lines')
    .innerJoin('statement_matches', 'statement_matches.line_id', 'statement_lines.id')
    .innerJoin('transactions', 'transactions.id', 'statement_matches.transaction_id')
    .innerJoin('payments', 'payments.id', 'transactions.payment_id')
    .select(['payments.category_id', 'payments.amount_minor', 'payments.vat_minor'])
    .where('payee_key', '=', payee_key)
    .where('origin', '!=', 'fee')
    .orderBy('statement_lines.date', 'desc')
    .orderBy('statement_matches.id', 'desc');
  const entered = payee_key
    .split(' ')
    .reduce((query, word) => query.where(searchFor('payments', word)), store.from('payments'))
    .select(['category_id', 'amount_minor', 'vat_minor'])
    .orderBy('date', 'desc')
    .orderBy('id', 'desc');
  return (await matched.limit(1).executeTakeFirst()) ?? entered.limit(1).executeTakeFirst();
}

/** The id of the category of the last fee that a match booked. */
export async function lastFeeCategory({ store }: Context): Promise<number | undefined> {
  const last = await store
    .from('statement_matches')
    .innerJoin('transactions', 'transactions.id', 'statement_matches.transaction_id')
    .innerJoin('categories', 'categories.id', 'transactions.category_id')
    .select('categories.id')
    .where('origin', '=', 'fee')
    .where('categories.enabled', '=', 1)
    .orderBy('transactions.id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.id;
}
