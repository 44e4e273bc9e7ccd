import type { Day } from '../../../domain/calendar.ts';
import { type Minor, prorate } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { leftOnAccount, onAccount } from '../../sales/credit/available.ts';

export interface OnAccountBalance {
  readonly id: number;
  readonly date: Day;
  readonly uid: string;
  readonly name: string;
  readonly search: string;
  readonly band: 'credits';
  /** Negative, in the default currency at the rate of its receipt. */
  readonly minor: Minor;
}

/** What was left on the day of each sum received on account. */
export async function onAccountOn(context: Context, day: Day, customerId?: number): Promise<OnAccountBalance[]> {
  const all = onAccount(context)
    .innerJoin('contacts', 'contacts.id', 'revenues.customer_id')
    .select(['revenues.id', 'date', 'amount_minor', 'home_minor', 'uid', 'name', 'contacts.search'])
    .select(leftOnAccount(day).as('left_minor'))
    .where(leftOnAccount(day), '!=', 0)
    .orderBy('date')
    .orderBy('revenues.id');
  const rows = await (customerId === undefined ? all : all.where('customer_id', '=', customerId)).execute();
  return rows.map(({ amount_minor, home_minor, left_minor, ...receipt }) => ({
    ...receipt,
    band: 'credits',
    minor: prorate(home_minor, -left_minor, amount_minor),
  }));
}
