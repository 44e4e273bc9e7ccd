import type { Day } from '../../../domain/calendar.ts';
import { toFixed } from '../../../domain/money.ts';
import { refused } from '../../../domain/problem.ts';
import { runRuleText } from '../../../i18n/purchases/runs.ts';
import { firstOpenDay } from '../../core/booking-day.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { payBill } from '../bills/pay.ts';
import { undoOffset } from '../bills/settlement.ts';
import { payClaim } from '../claims/status.ts';
import { itemsOfRun, transferId } from './items.ts';

type Run = Row<'payment_runs'>;

/** Books the payment of an item that was waiting for the bank. */
export async function bookItem(
  context: Context,
  run: Run,
  item: Row<'run_items'>,
  date: Day,
): Promise<Row<'payments'>> {
  const { store } = context;
  const [column, id] = item.claim_id
    ? (['claim_id', item.claim_id] as const)
    : (['bill_id', item.bill_id ?? 0] as const);
  if ((await store.parts('payments', column, id)).some(({ run_id }) => run_id === run.id))
    throw refused('already-matched', runRuleText.bookedTwice(item));
  const fields = { date, account: String(run.account_id), reference: transferId(run, item.transfer) };
  if (item.claim_id) return payClaim(context, await store.get('claims', item.claim_id), fields, run.id);
  const bill = await store.get('bills', item.bill_id ?? 0);
  const { decimals } = await store.get('currencies', bill.currency_id);
  return payBill(
    context,
    bill,
    { ...fields, reference: bill.number, amount: toFixed(item.amount_minor, decimals) },
    run.id,
  );
}

export async function confirmRun(context: Context, run: Run, date: Day): Promise<void> {
  if (run.cancelled_on) throw refused('run-cancelled', runRuleText.isCancelled);
  if (run.due_minor === 0) context.notify('unchanged', runRuleText.isPaid);
  for (const item of await itemsOfRun(context, run.id)) if (!item.payment) await bookItem(context, run, item, date);
}

/** Frees what is not booked, and gives its credit notes back unless their month is locked. */
export async function cancelRun(context: Context, run: Run): Promise<void> {
  const { store, today } = context;
  if (run.cancelled_on) return context.notify('unchanged', runRuleText.isCancelled);
  if (run.due_minor === 0) throw refused('run-paid', runRuleText.isPaid);
  const booked = new Set((await store.parts('payments', 'run_id', run.id)).map(({ bill_id }) => bill_id));
  for (const row of await store.parts('bill_offsets', 'run_id', run.id))
    if (!booked.has(row.bill_id) && row.date >= firstOpenDay(context)) await undoOffset(context, row);
  await store.derive('payment_runs', await store.update('payment_runs', run, { cancelled_on: today }), {
    due_minor: 0,
  });
}
