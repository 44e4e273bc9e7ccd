import { byDate, latest } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { sum } from '../../../domain/money.ts';
import type { Settlement } from '../../../domain/purchases/bill-steps.ts';
import { planOffsets } from '../../../domain/purchases/bills.ts';
import { firstOpenDay } from '../../core/booking-day.ts';
import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';
import type { Row } from '../../tables.ts';

type Bill = Row<'bills'>;

/** What lowers a bill's amount due: a payment, or one side of an offset. */
export interface Settled extends Settlement {
  readonly billId: number;
  readonly payment?: Row<'payments'>;
  readonly offset?: Row<'bill_offsets'>;
}

export function settlementsFrom(
  payments: readonly Row<'payments'>[],
  offsets: readonly Row<'bill_offsets'>[],
): Settled[] {
  return [
    ...payments.map((payment) => ({
      billId: payment.bill_id ?? 0,
      date: payment.date,
      minor: payment.amount_minor,
      payment,
    })),
    ...offsets.flatMap((offset) => [
      { billId: offset.bill_id, date: offset.date, minor: offset.amount_minor, offset },
      { billId: offset.credit_id, date: offset.date, minor: -offset.amount_minor, offset },
    ]),
  ].sort(byDate);
}

export async function settlementsOf({ store }: Context, { id, payable_minor }: Bill): Promise<Settled[]> {
  const offsets = await store.parts('bill_offsets', payable_minor < 0 ? 'credit_id' : 'bill_id', id);
  return settlementsFrom(await store.parts('payments', 'bill_id', id), offsets).filter(({ billId }) => billId === id);
}

export function standingOf(
  { payable_minor, booked_on }: Bill,
  settlements: readonly Settlement[],
): Pick<Bill, 'due_minor' | 'settled_on'> {
  const due_minor = payable_minor - sum(settlements.map(({ minor }) => minor));
  return {
    due_minor,
    settled_on: due_minor === 0 && booked_on ? latest(booked_on, ...settlements.map(({ date }) => date)) : null,
  };
}

/** Keeps a bill's amount due current. */
export async function resettleBill(context: Context, id: number): Promise<Bill> {
  const bill = await context.store.get('bills', id);
  return context.store.derive('bills', bill, {
    ...standingOf(bill, await settlementsOf(context, bill)),
    ...(bill.to_report === 0 && { to_report: 1 }),
  });
}

export function openBills({ store }: Context): Query<'bills'> {
  return store.from('bills').where('status', '=', 'approved').where('settled_on', 'is', null);
}

/** Sets credit notes against bills of their supplier and currency. Answers how much it set. */
export async function offset(
  context: Context,
  credits: readonly Bill[],
  bills: readonly Bill[],
  run?: Row<'payment_runs'>,
): Promise<Minor> {
  const planned = planOffsets(credits, bills);
  for (const { credit, bill, minor } of planned) {
    const date = latest(firstOpenDay(context), credit.booked_on ?? '', bill.booked_on ?? '', run?.date ?? '');
    await context.store.insert('bill_offsets', {
      bill_id: bill.id,
      credit_id: credit.id,
      run_id: run?.id ?? null,
      date,
      amount_minor: minor,
    });
    for (const { id } of [credit, bill]) await resettleBill(context, id);
  }
  return sum(planned.map(({ minor }) => minor));
}

export async function undoOffset(context: Context, row: Row<'bill_offsets'>): Promise<void> {
  await context.store.remove('bill_offsets', row);
  for (const id of [row.bill_id, row.credit_id]) await resettleBill(context, id);
}
