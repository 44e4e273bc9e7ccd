import type { Expression, SqlBool } from 'kysely';
import { sql } from 'kysely';
import type { Decimal } from '../../../domain/money.ts';
import { decimal, exact } from '../../../domain/money.ts';
import { isOtherIncome } from '../../../domain/purchases/payments.ts';
import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';
import type { Row } from '../../tables.ts';
import type { PaymentFields } from './save.ts';

function incomeCategories({ store }: Context): Query<'categories'> {
  return store.from('categories').where('type', '=', 'credit');
}

/** `isOtherIncome` in SQL, of a row of `payments`. */
export function isIncome(context: Context, wanted: boolean): Expression<SqlBool> {
  return sql`payments.category_id ${sql.raw(wanted ? 'in' : 'not in')} ${incomeCategories(context).select('id')}`;
}

export async function isIncomeRow(
  { store }: Context,
  { category_id }: Pick<Row<'payments'>, 'category_id'>,
): Promise<boolean> {
  return isOtherIncome(await store.get('categories', category_id));
}

function negated<Amount extends Decimal | null | undefined>(amount: Amount): Amount {
  return (amount && decimal(exact(amount).neg())) as Amount;
}

/** The fields of other income, as those of the payment that keeps it. */
export function asPayment(fields: PaymentFields): PaymentFields {
  return { ...fields, isIncome: true, amount: negated(fields.amount), accountAmount: negated(fields.accountAmount) };
}
