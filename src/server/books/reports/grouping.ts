import type { Monthly } from '../../../api/areas/books/reports.ts';
import type { Month } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { type Minor, sumOf } from '../../../domain/money.ts';
import type { Home } from './home.ts';

export interface MonthAmount {
  readonly month: Month;
  readonly minor: Minor;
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
