import type { Day } from '../calendar.ts';
import { byDate } from '../calendar.ts';
import type { Minor } from '../money.ts';
import { prorate } from '../money.ts';
export interface BookedBill {
  readonly booked_on: Day;
  readonly payable_minor: Minor;
  /** Whether its VAT is deducted with the bill, and not as it is paid. */
  readonly isAtOnce: boolean;
}

export interface Settlement {
  readonly date: Day;
  readonly minor: Minor;
}

/** The booking of a bill or, with `by`, something that settles it. */
export interface BillStep<By> {
  readonly date: Day;
  readonly by: By | undefined;
  /** What it adds to the debt, in the bill's currency. */
  readonly owedMinor: Minor;
  /** How much of a figure of the bill, such as its VAT, becomes deductible with it. The steps add up to the figure. */
  deducts(minor: Minor): Minor;
}

/** No VAT is deducted before the bill is booked, even where it was paid earlier. */
export function stepsOf<By extends Settlement>(bill: BookedBill, settlements: readonly By[]): BillStep<By>[] {
  const { booked_on, payable_minor, isAtOnce } = bill;
  const events = [undefined, ...settlements].map((by) => ({ by, date: by?.date ?? booked_on })).sort(byDate);
  const deducted = (minor: Minor, settled: Minor | undefined): Minor => {
    if (settled === undefined) return 0;
    return isAtOnce || payable_minor === 0 ? minor : prorate(minor, settled, payable_minor);
  };
  let [settled, isBooked] = [0, false];
  return events.map(({ by, date }) => {
    const before = isBooked ? settled : undefined;
    settled += by?.minor ?? 0;
    isBooked ||= by === undefined;
    const after = isBooked ? settled : undefined;
    const deducts = (minor: Minor): Minor => deducted(minor, after) - deducted(minor, before);
    return { date, by, deducts, owedMinor: by ? -by.minor : payable_minor };
  });
}
