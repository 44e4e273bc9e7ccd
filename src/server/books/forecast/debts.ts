import { latest } from '../../../domain/calendar.ts';
import type { Flow } from '../../../domain/forecast/flows.ts';
import { prorate } from '../../../domain/money.ts';
import { carriedPart } from '../../../domain/purchases/bills.ts';
import { pendingItems } from '../../purchases/runs/items.ts';
import type { Frame } from './frame.ts';

/** Bills and claims count from when they are handed in. One that is in a payment run leaves on the run's day. */
export async function debtFlows({ context, home }: Frame): Promise<Flow[]> {
  const { store, today } = context;
  const pending = await pendingItems(context)
    .innerJoin('payment_runs', 'payment_runs.id', 'run_items.run_id')
    .select(['bill_id', 'claim_id', 'date'])
    .execute();
  const [billRuns, claimRuns] = (['bill_id', 'claim_id'] as const).map(
    (column) => new Map(pending.map((item) => [item[column], item.date])),
  );
  const bills = await store
    .from('bills')
    .select([
      'id',
      'status',
      'supplier_id',
      'currency_id',
      'exchange_rate',
      'date',
      'due_date',
      'goods',
      'vat_on_debits',
    ])
    .select(['total_minor', 'prepaid_minor', 'payable_minor', 'vat_minor', 'due_minor'])
    .where('status', 'in', ['received', 'approved'])
    .where('settled_on', 'is', null)
    .execute();
  const claims = await store
    .from('claims')
    .select(['id', 'status', 'amount_minor', 'vat_minor'])
    .where('status', 'in', ['submitted', 'approved'])
    .where('paid_on', 'is', null)
    .execute();
  return [
    ...bills.map((bill): Flow => {
      const { id, due_minor, payable_minor } = bill;
      const isAtOnce = bill.goods === 1 || bill.vat_on_debits === 1;
      const carried = home.convert(carriedPart(bill, bill.vat_minor), bill);
      const toDeduct = isAtOnce ? 0 : prorate(carried, due_minor, payable_minor);
      return {
        ...{ kind: 'bill', id, contactId: bill.supplier_id, minor: -home.worth(due_minor, bill.currency_id) },
        date: latest(billRuns?.get(id) ?? bill.due_date, today),
        vatMinor: -(bill.status === 'received' ? carried : toDeduct),
        vatDate: isAtOnce ? latest(bill.date, today) : undefined,
      };
    }),
    ...claims.map(
      ({ id, status, amount_minor, vat_minor }): Flow => ({
        ...{ kind: 'claim', id, minor: -amount_minor, vatMinor: status === 'approved' ? 0 : -vat_minor },
        date: latest(claimRuns?.get(id) ?? today, today),
      }),
    ),
  ];
}
