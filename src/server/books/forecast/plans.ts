import { addDays, type Day } from '../../../domain/calendar.ts';
import type { Flow } from '../../../domain/forecast/flows.ts';
import { type Actual, PLAN_DAYS_BACK, plannedFlows } from '../../../domain/forecast/plans.ts';
import { optionOrNull } from '../../core/record-options.ts';
import { taxOrNull } from '../../reference/taxes/choose.ts';
import type { Row } from '../../tables.ts';
import { scheduleOf } from '../plans/schedule.ts';
import type { Frame } from './frame.ts';

/** What pays for a supplier's days is forecast with those days, and so stands for no planned item. */
async function actualsSince({ context, home }: Pick<Frame, 'context' | 'home'>, start: Day): Promise<Actual[]> {
  const { store } = context;
  const payments = await store
    .from('payments')
    .select(['date', 'home_minor', 'category_id', 'contact_id', 'search'])
    .where('date', '>=', start)
    .where('kind', '!=', 'supplier')
    .where('bill_id', 'is', null)
    .where('claim_id', 'is', null)
    .execute();
  const bills = await store
    .from('bills')
    .select([
      'date',
      'due_date',
      'payable_minor',
      'currency_id',
      'exchange_rate',
      'category_id',
      'supplier_id',
      'notes',
    ])
    .where('date', '>=', addDays(start, -PLAN_DAYS_BACK))
    .where('kind', '=', 'bill')
    .where('status', '!=', 'refused')
    .where('month', 'is', null)
    .execute();
  const found = [
    ...payments.map(({ date, home_minor, category_id, contact_id, search }) => ({
      ...{ date, dueDate: date, minor: -home_minor },
      ...{ categoryId: category_id, contactId: contact_id, wording: search },
    })),
    ...bills.map((bill) => ({
      ...{ date: bill.date, dueDate: bill.due_date, minor: -home.convert(bill.payable_minor, bill) },
      ...{ categoryId: bill.category_id, contactId: bill.supplier_id, wording: bill.notes },
    })),
  ];
  return Promise.all(
    found.map(async (actual) => {
      const category = await store.get('categories', actual.categoryId);
      const contact = await optionOrNull(context, 'contacts', actual.contactId);
      return { ...actual, wording: `${actual.wording} ${category.name} ${contact?.label ?? ''}` };
    }),
  );
}

export async function planFlows(
  frame: Pick<Frame, 'context' | 'home' | 'end'>,
  rows: readonly Row<'plans'>[],
): Promise<Flow[]> {
  const { context, end } = frame;
  if (rows.length === 0) return [];
  const plans = rows.map(async (row) => ({
    ...{ ...scheduleOf(row), id: row.id, name: row.name, minor: row.amount_minor },
    ...{ categoryId: row.category_id, contactId: row.supplier_id },
    vatRate: (await taxOrNull(context, row.tax_id))?.rate ?? '0',
  }));
  const actuals = await actualsSince(frame, addDays(context.today, -PLAN_DAYS_BACK));
  return plannedFlows(await Promise.all(plans), actuals, context.today, end);
}
