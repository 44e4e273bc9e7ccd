import { byDate, type Day, daysBetween, earliest, latest } from '../calendar.ts';
import { type Decimal, exact, type Minor, percentOf, roundMinor } from '../money.ts';

const DAYS_IN_YEAR = 365;

/** What French law lets a firm claim for each invoice that is paid late, in euros. */
export const RECOVERY_FEE = { code: 'EUR', amount: '40' } as const;

export interface Debt {
  /** The invoice's total, less its credit notes. */
  readonly owedMinor: Minor;
  readonly dueDate: Day;
  /** A refund is negative. */
  readonly payments: readonly { readonly date: Day; readonly minor: Minor }[];
}

/**
 * Simple interest at `rate` percent a year, on what was unpaid on each day from the one after the due date up to `day`.
 * A sum bears interest through the day on which it is paid. It is rounded once.
 */
export function lateInterest({ owedMinor, dueDate, payments }: Debt, rate: Decimal, day: Day): Minor {
  const inOrder = payments.toSorted(byDate);
  let [since, unpaidMinor, minorDays] = [dueDate, owedMinor, exact(0)];
  for (const { date, minor } of [...inOrder, { date: day, minor: 0 }]) {
    const until = latest(since, earliest(date, day));
    minorDays = minorDays.plus(exact(Math.max(unpaidMinor, 0)).times(daysBetween(since, until)));
    [since, unpaidMinor] = [until, unpaidMinor - minor];
  }
  return roundMinor(percentOf(minorDays, rate).div(DAYS_IN_YEAR));
}
