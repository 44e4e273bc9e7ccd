import {
  addDays,
  addMonths,
  type Day,
  dayIn,
  dayOfMonthOf,
  daysBetween,
  daysInMonth,
  earliest,
  latest,
  monthOf,
  type Period,
} from '../calendar.ts';
import { endOfPeriods, periodsToCover } from './recurrence.ts';

/** The end of a span as long as another: in months if that one is whole months, and otherwise in days. */
export function endOfRenewal(before: Period, start: Day): Day {
  const months = periodsToCover(before, 'month');
  return endOfPeriods(before.start, 'month', months) === before.end
    ? endOfPeriods(start, 'month', months)
    : addDays(start, daysBetween(before.start, before.end));
}

/** Where a day of one span falls in its renewal. It keeps its day of the month if the start does. */
export function dayInRenewal(day: Day, before: Period, after: Period): Day {
  const within = (moved: Day): Day => latest(after.start, earliest(moved, after.end));
  if (before.start.slice(8) !== after.start.slice(8))
    return within(addDays(after.start, daysBetween(before.start, day)));
  const monthNumber = (of: Day): number => Number(of.slice(0, 4)) * 12 + Number(of.slice(5, 7));
  const month = addMonths(monthOf(day), monthNumber(after.start) - monthNumber(before.start));
  return within(dayIn(month, Math.min(dayOfMonthOf(day), daysInMonth(month))));
}
