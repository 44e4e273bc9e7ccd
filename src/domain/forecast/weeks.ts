import { addDays, type Day, latest, type Period } from '../calendar.ts';
import { groupBy } from '../group-by.ts';
import { type Minor, sumOf } from '../money.ts';
import { weekOf } from '../periods.ts';
import type { Flow } from './flows.ts';

export const USUAL_WEEKS = 13;

export interface Week extends Period {
  readonly openingMinor: Minor;
  readonly inMinor: Minor;
  /** Above zero. */
  readonly outMinor: Minor;
  readonly closingMinor: Minor;
}

export interface Balance {
  readonly date: Day;
  readonly minor: Minor;
}

/** From Monday to Sunday, but for the first, which starts today. */
export function weeksFrom(today: Day, count: number): Period[] {
  const { start, end } = weekOf(today);
  return Array.from({ length: count }, (_, index) => ({
    start: latest(addDays(start, 7 * index), today),
    end: addDays(end, 7 * index),
  }));
}

/** The lowest point is that of the end of a day, and so may lie within a week that closes higher. */
export function playWeeks(
  opening: Balance,
  periods: readonly Period[],
  flows: readonly Pick<Flow, 'date' | 'minor'>[],
): { weeks: Week[]; lowest: Balance } {
  const byDay = groupBy(flows, ({ date }) => date);
  let balance = opening.minor;
  let lowest: Balance | undefined;
  const weeks = periods.map((period) => {
    const openingMinor = balance;
    let inMinor = 0;
    for (let date = period.start; date <= period.end; date = addDays(date, 1)) {
      const own = byDay.get(date) ?? [];
      inMinor += sumOf(
        own.filter(({ minor }) => minor > 0),
        'minor',
      );
      balance += sumOf(own, 'minor');
      if (!lowest || balance < lowest.minor) lowest = { date, minor: balance };
    }
    return { ...period, openingMinor, inMinor, outMinor: openingMinor + inMinor - balance, closingMinor: balance };
  });
  return { weeks, lowest: lowest ?? opening };
}
