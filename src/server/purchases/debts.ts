import type { Day } from '../../domain/calendar.ts';
import type { Minor } from '../../domain/money.ts';
import type { Context } from '../core/context.ts';
import { defaultCurrency } from '../reference/currencies/amounts.ts';
import type { Row } from '../tables.ts';
import { labelOf } from '../tables.ts';
import { openBills } from './bills/settlement.ts';
import { pendingItems } from './runs/items.ts';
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
    label: `NDF-${claim.id}`,
    currencyId: (await defaultCurrency(context)).id,
    dueDate: claim.booked_on ?? claim.date,
    dueMinor: claim.amount_minor,
  };
}

/** All that no run is paying yet, the earliest due first. */
export async function openDebts(context: Context): Promise<Debt[]> {
  const pending = await pendingItems(context).select(['bill_id', 'claim_id']).execute();
  const [inBills, inClaims] = [
    new Set(pending.map(({ bill_id }) => bill_id)),
    new Set(pending.map(({ claim_id }) => claim_id)),
  ];
  const bills = await openBills(context).selectAll().orderBy('id').execute();
  const claims = await context.store
    .from('claims')
    .selectAll()
    .where('status', '=', 'approved')
    .where('paid_on', 'is', null)
    .orderBy('id')
    .execute();
  const debts = await Promise.all([
    ...bills.filter(({ id }) => !inBills.has(id)).map((bill) => debtOfBill(context, bill)),
    ...claims.filter(({ id }) => !inClaims.has(id)).map((claim) => debtOfClaim(context, claim)),
  ]);
  return debts.sort((a, b) => Number(a.dueDate > b.dueDate) - Number(a.dueDate < b.dueDate));
}
