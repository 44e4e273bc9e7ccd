import { addMonths, type Day, daysBetween, latest, type Month, monthOf, type Period, periodOf } from '../calendar.ts';
import { type DueTerms, dueDateOf } from '../sales/due-terms.ts';

/** When work that is on no invoice yet falls due, under one set of terms. */
export interface DueCalendar {
  /** In days from today. It is invoiced on the day that it is earned, or today. */
  dueIn(earnedOn: Day): number;
  /** The latest month whose work is paid for within the forecast, so many days late. It is before last month if none is. */
  lastMonthPaid(daysLate: number): Month;
}

export function dueCalendar(terms: DueTerms, forecast: Period): DueCalendar {
  const known = new Map<Day, number>();
  function dueIn(earnedOn: Day): number {
    const due = known.get(earnedOn) ?? daysBetween(forecast.start, dueDateOf(latest(earnedOn, forecast.start), terms));
    known.set(earnedOn, due);
    return due;
  }
  const none = addMonths(monthOf(forecast.start), -2);
  const months: { month: Month; daysToSpare: number }[] = [];
  for (let month = monthOf(forecast.end); month > none; month = addMonths(month, -1))
    months.push({ month, daysToSpare: daysBetween(forecast.start, forecast.end) - dueIn(periodOf(month).end) });
  return {
    dueIn,
    lastMonthPaid: (daysLate) => months.find(({ daysToSpare }) => daysToSpare >= daysLate)?.month ?? none,
  };
}
