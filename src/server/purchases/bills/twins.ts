import { calendarYear } from '../../../domain/periods.ts';
import { duplicate } from '../../../domain/problem.ts';
import { billKey } from '../../../domain/purchases/bills.ts';
import { billRuleText } from '../../../i18n/purchases/bills.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';

type Bill = Row<'bills'>;
export type BillName = Pick<Bill, 'supplier_id' | 'kind' | 'number' | 'date'>;

/** The supplier's bills of that number in that year, the oldest first. */
export async function namesakesOf({ store }: Context, bill: BillName): Promise<Bill[]> {
  const { start, end } = calendarYear(Number(bill.date.slice(0, 4)));
  const theirs = store.from('bills').selectAll().where('supplier_id', '=', bill.supplier_id);
  const ofYear = await theirs.where('date', '>=', start).where('date', '<=', end).orderBy('id').execute();
  return ofYear.filter((other) => billKey(other) === billKey(bill));
}

/** A number is free again once its bill is refused, as a supplier often corrects a bill under the same. */
export async function twinOf(context: Context, bill: BillName, selfId?: number): Promise<Bill | undefined> {
  return (await namesakesOf(context, bill)).find(({ id, status }) => id !== selfId && status !== 'refused');
}

export async function refuseTwin(context: Context, bill: BillName, selfId?: number): Promise<void> {
  const twin = await twinOf(context, bill, selfId);
  if (!twin) return;
  const reason = billRuleText.twice({ ...twin, name: (await context.store.get('contacts', twin.supplier_id)).name });
  throw duplicate(reason, { number: reason });
}
