import type { Month } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { countedBefore, scopeOf } from '../../../domain/purchases/bill-check.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import type { Bought } from './work.ts';
import { billsFor, boughtIn, inDays, netIn, totalIn } from './work.ts';

type Bill = Row<'bills'>;

export interface Check {
  readonly expectedMinor: Minor;
  readonly differenceMinor: Minor;
  readonly differenceDays: number | null;
  /** Some of its days are not approved yet. */
  readonly isEarly: boolean;
  /** What those days would add. */
  readonly waitingMinor: Minor;
}

/** A bill on someone else's mission, such as a vendor's, is a cost of it and is for no days. */
async function isForDays({ store }: Context, { month, agreement_id, supplier_id }: Bill): Promise<boolean> {
  return (
    month !== null &&
    (agreement_id === null || (await store.get('agreements', agreement_id)).supplier_id === supplier_id)
  );
}

export async function forDays(context: Context, bills: readonly Bill[]): Promise<Bill[]> {
  const verdicts = await Promise.all(bills.map((bill) => isForDays(context, bill)));
  return bills.filter((_, index) => verdicts[index]);
}

export async function checkOf(context: Context, bill: Bill): Promise<Check | undefined> {
  if (bill.month === null || !(await isForDays(context, bill))) return undefined;
  const months = [bill.month, bill.month] as const;
  const currency = await context.store.get('currencies', bill.currency_id);
  const bills = await forDays(context, await billsFor(context, months, bill.supplier_id));
  const scope = scopeOf(bill.agreement_id, bills);
  const bought = (await boughtIn(context, months, bill.supplier_id)).filter(
    ({ agreement }) => (scope ?? agreement.id) === agreement.id,
  );
  const others = countedBefore(bill, bills).filter(({ agreement_id }) => scope === null || agreement_id === scope);
  const expectedMinor =
    totalIn(
      currency,
      bought.filter(({ isApproved }) => isApproved),
    ) - (await netIn(context, currency, others));
  const differenceMinor = bill.net_minor - expectedMinor;
  const waiting = bought.filter(({ isApproved }) => !isApproved);
  return {
    expectedMinor,
    differenceMinor,
    isEarly: waiting.length > 0,
    waitingMinor: totalIn(currency, waiting),
    differenceDays: inDays(differenceMinor, currency, bought),
  };
}

export interface Purchase {
  readonly supplierId: number;
  readonly agreementId: number | null;
  /** The approved ones. */
  readonly bought: readonly Bought[];
  readonly bills: readonly Bill[];
}

/** Each supplier's approved days of a month, with the bills that are for them. */
export async function purchasesIn(context: Context, month: Month, supplierId?: number): Promise<Purchase[]> {
  const bills = await forDays(context, await billsFor(context, [month, month], supplierId));
  const bySupplier = groupBy(bills, ({ supplier_id }) => supplier_id);
  const bought = (await boughtIn(context, [month, month], supplierId)).filter(({ isApproved }) => isApproved);
  const parts = [
    ...bought.map((one) => ({
      supplierId: one.agreement.supplier_id ?? 0,
      agreementId: one.agreement.id,
      bought: [one],
      bills: [],
    })),
    ...bills.map((one) => ({ supplierId: one.supplier_id, agreementId: one.agreement_id, bought: [], bills: [one] })),
  ].map(
    (part): Purchase => ({ ...part, agreementId: scopeOf(part.agreementId, bySupplier.get(part.supplierId) ?? []) }),
  );
  return [...groupBy(parts, (part) => `${part.supplierId} ${part.agreementId}`).values()]
    .map((own) => ({ ...own[0], bought: own.flatMap((part) => part.bought), bills: own.flatMap((part) => part.bills) }))
    .sort((a, b) => a.supplierId - b.supplierId || (a.agreementId ?? 0) - (b.agreementId ?? 0));
}
