import type { Month } from '../calendar.ts';
import { groupBy } from '../group-by.ts';
import type { Minor } from '../money.ts';
import { sum } from '../money.ts';
import { ascending } from '../order.ts';
import type { BillStatus } from './bills.ts';
/** What a supplier's people booked on one agreement in one month, at the purchase price. */
export interface WorkDone {
  readonly agreementId: number;
  readonly month: Month;
  readonly minor: Minor;
}

/** A bill that is not refused. With no agreement it is for all that its supplier did in the month. */
export interface Claimed {
  readonly id: number;
  readonly agreement_id: number | null;
  readonly status: BillStatus;
  readonly net_minor: Minor;
}

/** The agreement that a supplier's month is checked by, or null where one bill covers them all. */
export function scopeOf(agreementId: number | null, bills: readonly Pick<Claimed, 'agreement_id'>[]): number | null {
  return bills.some(({ agreement_id }) => agreement_id === null) ? null : agreementId;
}

/** The bills that have already taken their part of the work. A later one cannot put an earlier one in the wrong. */
export function countedBefore<Bill extends Claimed>(bill: Claimed, others: readonly Bill[]): Bill[] {
  const comesFirst = (other: Claimed): boolean => other.id < bill.id || (other.net_minor < 0 && bill.net_minor > 0);
  return others.filter(
    (other) =>
      other.id !== bill.id && (other.status === 'approved' || (bill.status !== 'approved' && comesFirst(other))),
  );
}

export interface Hints {
  readonly agreementId?: number | undefined;
  readonly month?: Month | undefined;
  readonly netMinor: Minor;
}

/** The work that a bill is for, among what has no bill yet. Its amount settles what its references leave open. */
export function matchWork(
  { agreementId, month, netMinor }: Hints,
  unbilled: readonly WorkDone[],
): { agreementId: number | null; month: Month | null } {
  const possible = unbilled
    .filter((work) => (agreementId ?? work.agreementId) === work.agreementId && (month ?? work.month) === work.month)
    .toSorted((a, b) => ascending(a.month, b.month));
  const readings = [...groupBy(possible, (work) => work.month)].flatMap(([within, all]) => [
    ...all,
    ...(all.length > 1 ? [{ agreementId: null, month: within, minor: sum(all.map(({ minor }) => minor)) }] : []),
  ]);
  const [closest] = readings.toSorted((a, b) => Math.abs(a.minor - netMinor) - Math.abs(b.minor - netMinor));
  return closest
    ? { agreementId: closest.agreementId, month: closest.month }
    : { agreementId: agreementId ?? null, month: month ?? null };
}
