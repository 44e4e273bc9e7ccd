import type { Day } from '../calendar.ts';
import { type Decimal, decimal, exact, type Minor, percentMinor, sum } from '../money.ts';

export interface Milestone {
  readonly id: number;
  readonly percent: Decimal;
  /** The day that was planned for it. With none, it waits until someone says that it is reached. */
  readonly date: Day | null;
  readonly reachedOn: Day | null;
}

/** Each milestone's part of a price. The last takes the rounding. */
export function milestoneShares(priceMinor: Minor, milestones: readonly Pick<Milestone, 'percent'>[]): Minor[] {
  const shares = milestones.slice(0, -1).map(({ percent }) => percentMinor(priceMinor, percent));
  return milestones.length === 0 ? [] : [...shares, priceMinor - sum(shares)];
}

/** An agreement's milestones add up to 100. */
export function totalPercent(milestones: readonly Pick<Milestone, 'percent'>[]): Decimal {
  return decimal(milestones.reduce((total, { percent }) => total.plus(percent), exact(0)));
}
