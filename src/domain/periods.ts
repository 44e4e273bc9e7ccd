import {
  addDays,
  addMonths,
  addYears,
  type Day,
  daysBetween,
  isMonth,
  latest,
  type Month,
  monthOf,
  type Period,
  periodOf,
  weekdayOf,
} from './calendar.ts';

export function calendarYear(year: number): Period {
  return { start: `${year}-01-01`, end: `${year}-12-31` };
}

export function monthsFrom(first: Month, count: number): Period {
  return { start: periodOf(first).start, end: periodOf(addMonths(first, count - 1)).end };
}

export function quarterOf(day: Day): Period {
  return monthsFrom(addMonths(monthOf(day), -((Number(day.slice(5, 7)) - 1) % 3)), 3);
}

export function weekOf(day: Day): Period {
  const start = addDays(day, -weekdayOf(day));
  return { start, end: addDays(start, 6) };
}

export function lastTwelveMonths(today: Day): Period {
  return monthsFrom(addMonths(monthOf(today), -11), 12);
}

/** The first day of the year that holds `day`, when years start on the anniversaries of `anyStart`. */
export function yearStartBefore(day: Day, anyStart: Day): Day {
  const start = addYears(anyStart, Number(day.slice(0, 4)) - Number(anyStart.slice(0, 4)));
  return start <= day ? start : addYears(start, -1);
}

/** How many months the period touches. */
export function monthCount({ start, end }: Period): number {
  const serial = (day: Day): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
  return serial(end) - serial(start) + 1;
}

export function monthsOf(period: Period): Month[] {
  return Array.from({ length: monthCount(period) }, (_, index) => addMonths(monthOf(period.start), index));
}

/** The days of a month that are in the period. */
export function monthWithin(month: Month, period: Period): Period {
  const { start, end } = periodOf(month);
  return { start: latest(start, period.start), end: monthOf(period.end) === month ? period.end : end };
}

/** The period of the same length just before or after. Whole months stay whole months. */
export function adjacentPeriod(period: Period, step: 1 | -1): Period {
  const { start, end } = period;
  const count = monthCount(period);
  const whole = monthsFrom(monthOf(start), count);
  if (whole.start === start && whole.end === end) return monthsFrom(addMonths(monthOf(start), step * count), count);
  const days = step * (daysBetween(start, end) + 1);
  return { start: addDays(start, days), end: addDays(end, days) };
}

export const periodPresets = [
  'this-month',
  'last-month',
  'this-quarter',
  'last-quarter',
  'this-year',
  'last-year',
] as const;

/** A preset or a month. Years are financial ones, of which `year` holds today. */
export function periodNamed(name: string, today: Day, year: Period): Period | undefined {
  if (isMonth(name)) return periodOf(name);
  const [when, unit = ''] = name.split('-');
  const current = new Map([
    ['month', periodOf(monthOf(today))],
    ['quarter', quarterOf(today)],
    ['year', year],
  ]).get(unit);
  if (!current || !periodPresets.some((preset) => preset === name)) return undefined;
  return when === 'this' ? current : adjacentPeriod(current, -1);
}
