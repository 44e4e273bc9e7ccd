import { receivedParts } from '../books/vat-on-receipts.ts';
import type { Day } from '../calendar.ts';
import { byDate } from '../calendar.ts';
import { groupBy } from '../group-by.ts';
import type { Minor } from '../money.ts';
import { sum } from '../money.ts';
/** A sum that was paid or paid back on an invoice. */
export interface Movement {
  /** Its record, such as `revenue 12`. */
  readonly source: string;
  readonly date: Day;
  readonly minor: Minor;
}

/** What one status message says of it: an amount with VAT for each of the invoice's rates. */
export interface PaymentReport {
  readonly source: string;
  readonly date: Day;
  readonly parts: readonly Minor[];
}

export interface Owed {
  /** With VAT, by rate. */
  readonly invoiced: readonly Minor[];
  readonly credited: readonly Minor[];
}

/** The platform passes a payment on to the tax office where the payment is what makes VAT due. */
export function reportsPayments(invoice: { isDeposit: boolean; isGoods: boolean; isOnDebits: boolean }): boolean {
  return invoice.isDeposit || !(invoice.isGoods || invoice.isOnDebits);
}

function keyOf({ source, date }: Pick<Movement, 'source' | 'date'>): string {
  return `${date} ${source}`;
}

export function isSameReport(one: PaymentReport, other: PaymentReport): boolean {
  return keyOf(one) === keyOf(other) && sum(one.parts) === sum(other.parts);
}

/**
 * The reports that bring those already made into line with the movements as they now are. One that is gone is reversed
 * to the cent, and what is paid beyond the invoice is left out. Once it is paid in full, each rate has its exact total.
 */
export function reportsDue(
  { invoiced, credited }: Owed,
  movements: readonly Movement[],
  made: readonly PaymentReport[],
): PaymentReport[] {
  const covered = (paid: Minor): Minor[] => receivedParts(invoiced, credited, paid);
  const totalOf = (reports: readonly PaymentReport[]): Minor[] =>
    invoiced.map((_, rate) => sum(reports.map(({ parts }) => parts[rate] ?? 0)));
  const madeFor = groupBy(made, keyOf);
  const standing = new Set(movements.map(keyOf));
  const due: PaymentReport[] = [];
  const add = ({ source, date }: Pick<Movement, 'source' | 'date'>, parts: readonly Minor[]): void => {
    if (parts.some(Boolean)) due.push({ source, date, parts });
  };
  for (const [key, reports] of madeFor)
    if (reports[0] && !standing.has(key))
      add(
        reports[0],
        totalOf(reports).map((minor) => 0 - minor),
      );

  let paid = 0;
  const changes = movements.toSorted(byDate).map((movement) => {
    const before = sum(covered(paid));
    paid += movement.minor;
    return { movement, minor: sum(covered(paid)) - before - sum(totalOf(madeFor.get(keyOf(movement)) ?? [])) };
  });
  for (const { movement, minor } of changes.filter((change) => change.minor !== 0)) {
    const reported = totalOf([...made, ...due]);
    const parts = covered(sum(reported) + minor).map((part, rate) => part - (reported[rate] ?? 0));
    // Between two corrections the total may pass the invoice's, which no rate has room for.
    add(movement, parts.with(0, (parts[0] ?? 0) + minor - sum(parts)));
  }
  return due;
}
