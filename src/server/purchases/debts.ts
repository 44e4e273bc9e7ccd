import type { Day } from '../../domain/calendar.ts';
import type { Minor } from '../../domain/money.ts';
import { ascending } from '../../domain/order.ts';
import { claimReference } from '../../domain/purchases/claims.ts';
import type { Context } from '../core/context.ts';
import type { Query } from '../core/store.ts';
import { defaultCurrency } from '../reference/currencies/amounts.ts';
import type { Row } from '../tables.ts';
import { labelOf } from '../tables.ts';
import { openBills } from './bills/settlement.ts';
import { isInNoRun } from './runs/items.ts';
/** Something that the firm has approved and still owes: to a supplier, or to someone who paid for it. */
export interface Debt {
  readonly bill?: Row<'bills'>;
  readonly claim?: Row<'claims'>;
  /** The same for all that is owed to one party. */
  readonly party: string;
  readonly name: string;
  readonly label: string;
  readonly currencyId: number;
  readonly dueDate: Day;
  /** Below zero for a credit note. */
  readonly dueMinor: Minor;
}

export async function debtOfBill({ store }: Context, bill: Row<'bills'>): Promise<Debt> {
  const { name } = await store.get('contacts', bill.supplier_id);
  const { supplier_id, number: label, currency_id: currencyId, due_date: dueDate, due_minor: dueMinor } = bill;
  return { bill, party: `supplier ${supplier_id}`, name, label, currencyId, dueDate, dueMinor };
}

async function debtOfClaim(context: Context, claim: Row<'claims'>): Promise<Debt> {
  return {
    claim,
    party: `person ${claim.consultant_id}`,
    name: labelOf('users', await context.store.get('users', claim.consultant_id)),
    label: claimReference(claim.id),
    currencyId: (await defaultCurrency(context)).id,
    dueDate: claim.booked_on ?? claim.date,
    dueMinor: claim.amount_minor,
  };
}

/** All that no run is paying yet, the earliest due first. */
export async function openDebts(context: Context): Promise<Debt[]> {
  const bills = await openBills(context).selectAll().where(isInNoRun(context, 'bill_id')).orderBy('id').execute();
  const claims = await context.store
    .from('claims')
    .selectAll()
    .where('status', '=', 'approved')
    .where('paid_on', 'is', null)
    .where(isInNoRun(context, 'claim_id'))
    .orderBy('id')
    .execute();
  const debts = await Promise.all([
    ...bills.map((bill) => debtOfBill(context, bill)),
    ...claims.map((claim) => debtOfClaim(context, claim)),
  ]);
  return debts.sort((a, b) => ascending(a.dueDate, b.dueDate));
}

/** Those that were booked by the end of a day, and not yet paid. */
export function claimsOwedOn({ store }: Context, day: Day): Query<'claims'> {
  return store
    .from('claims')
    .where('booked_on', '<=', day)
    .where((eb) => eb('paid_on', 'is', null).or('paid_on', '>', day));
}
