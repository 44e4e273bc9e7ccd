import {
  addDays,
  addMonths,
  type Day,
  dayIn,
  dayOfMonthOf,
  daysInMonth,
  monthOf,
  type Period,
  periodOf,
} from '../calendar.ts';
import type { Frequency } from './services.ts';

const monthsIn: Readonly<Record<Frequency, number>> = { month: 1, quarter: 3, year: 12 };

/** The month, quarter or year of the calendar that holds a day. */
export function calendarPeriodOf(day: Day, every: Frequency): Period {
  const length = monthsIn[every];
  const first = addMonths(monthOf(day), -((Number(day.slice(5, 7)) - 1) % length));
  return { start: dayIn(first, 1), end: periodOf(addMonths(first, length - 1)).end };
}

/** The last day of so many whole periods from `start`: twelve months from 16 October end on 15 October. */
export function endOfPeriods(start: Day, every: Frequency, count: number): Day {
  const month = addMonths(monthOf(start), count * monthsIn[every]);
  const dayOfMonth = dayOfMonthOf(start);
  return dayOfMonth > daysInMonth(month) ? periodOf(month).end : addDays(dayIn(month, dayOfMonth), -1);
}

/** How many periods it takes to cover a span, the last of which may be cut short. */
export function periodsToCover({ start, end }: Period, every: Frequency): number {
  const monthsApart =
    (Number(end.slice(0, 4)) - Number(start.slice(0, 4))) * 12 + Number(end.slice(5, 7)) - Number(start.slice(5, 7));
  const whole = Math.floor(monthsApart / monthsIn[every]);
  return endOfPeriods(start, every, whole) < end ? whole + 1 : whole;
}

/** A count of periods once the dates have moved: one that ran to the end still does, and none runs past it. */
export function periodsAfterMove(count: number, every: Frequency, before: Period, after: Period): number {
  const covering = periodsToCover(after, every);
  return count === periodsToCover(before, every) ? covering : Math.min(count, covering);
}

/** The days on which a service of so many periods runs, within its agreement's. Null when there are none. */
export function runOf(agreement: Period, every: Frequency, count: number): Period | null {
  if (count >= periodsToCover(agreement, every)) return agreement;
  return count < 1 ? null : { start: agreement.start, end: endOfPeriods(agreement.start, every, Math.floor(count)) };
}

/** A span, cut so that a new piece starts on each of these days. */
export function cutAt({ start, end }: Period, days: readonly Day[]): Period[] {
  const starts = [start, ...new Set(days.filter((day) => day > start && day <= end).sort())];
  return starts.map((first, index) => {
    const next = starts[index + 1];
    return { start: first, end: next ? addDays(next, -1) : end };
  });
}

/** What is left of a span without the days of others. */
export function without(span: Period, others: readonly Period[]): Period[] {
  const near = others.filter(({ start, end }) => start <= span.end && end >= span.start);
  return cutAt(
    span,
    near.flatMap(({ start, end }) => [start, addDays(end, 1)]),
  ).filter((piece) => !near.some(({ start, end }) => start <= piece.start && piece.start <= end));
}
