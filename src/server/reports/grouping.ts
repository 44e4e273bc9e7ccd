import type { Monthly } from '../../api/areas/reports.ts';
import type { Month } from '../../domain/calendar.ts';
import { type Minor, sum } from '../../domain/money.ts';
import type { Home } from './home.ts';

export interface MonthAmount {
  readonly month: Month;
  readonly minor: Minor;
}

/** In the order in which each key first appears. */
export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, [T, ...T[]]> {
  const groups = new Map<Key, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function sumOf<Field extends string>(items: readonly Readonly<Record<Field, number>>[], field: Field): number {
  return sum(items.map((item) => item[field]));
}

export function negated(amounts: readonly MonthAmount[]): MonthAmount[] {
  return amounts.map(({ month, minor }) => ({ month, minor: -minor }));
}

export function monthly(home: Home, months: readonly Month[], amounts: readonly MonthAmount[]): Monthly {
  const byMonth = groupBy(amounts, ({ month }) => month);
  return {
    amounts: months.map((month) => home.major(sumOf(byMonth.get(month) ?? [], 'minor'))),
    total: home.major(sumOf(amounts, 'minor')),
  };
}
