import dayjs from 'dayjs';
import utc from 'dayjs/plugin/utc.js';
import { ascending } from './order.ts';

dayjs.extend(utc);

/** A calendar day, `YYYY-MM-DD`. It belongs to no time zone, and days compare as strings. */
export type Day = string;

/** A calendar month, `YYYY-MM`. */
export type Month = string;

/** Both ends are included. */
export interface Period {
  readonly start: Day;
  readonly end: Day;
}

const DAY = 'YYYY-MM-DD';
const DAY_MS = 86_400_000;

export function isDay(value: string): boolean {
  const [, dayOfMonth] = /^(?:19|2\d)\d\d-(?:0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.exec(value) ?? [];
  return dayOfMonth !== undefined && (dayOfMonth <= '28' || dayjs.utc(value).format(DAY) === value);
}

export function isMonth(value: string): boolean {
  return isDay(`${value}-01`);
}

function monthIn(year: number, monthOfYear: number): Month {
  return `${year}-${String(monthOfYear).padStart(2, '0')}`;
}

export function addDays(day: Day, count: number): Day {
  const moved = new Date(Date.parse(day) + count * DAY_MS);
  return dayIn(monthIn(moved.getUTCFullYear(), moved.getUTCMonth() + 1), moved.getUTCDate());
}

export function addYears(day: Day, count: number): Day {
  return dayjs.utc(day).add(count, 'year').format(DAY);
}

export function addMonths(month: Month, count: number): Month {
  const index = Number(month.slice(0, -3)) * 12 + Number(month.slice(-2)) - 1 + count;
  return monthIn(Math.floor(index / 12), (index % 12) + 1);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function monthOf(day: Day): Month {
  return day.slice(0, 7);
}

export function dayOfMonthOf(day: Day): number {
  return Number(day.slice(8));
}

export function dayIn(month: Month, dayOfMonth: number): Day {
  return `${month}-${String(dayOfMonth).padStart(2, '0')}`;
}

export function daysInMonth(month: Month): number {
  const [year, monthOfYear] = [Number(month.slice(0, 4)), Number(month.slice(5, 7))];
  return (Date.UTC(year, monthOfYear) - Date.UTC(year, monthOfYear - 1)) / DAY_MS;
}

export function daysOf(month: Month): Day[] {
  return Array.from({ length: daysInMonth(month) }, (_, index) => dayIn(month, index + 1));
}

export function periodOf(month: Month): Period {
  return { start: dayIn(month, 1), end: dayIn(month, daysInMonth(month)) };
}

/** Monday is 0. */
export function weekdayOf(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** The second Monday of `month` for the second Monday of another. Undefined where it has no fifth. */
export function sameWeekdayIn(month: Month, day: Day): Day | undefined {
  return daysOf(month).filter((other) => weekdayOf(other) === weekdayOf(day))[Math.floor((dayOfMonthOf(day) - 1) / 7)];
}

export function isDayOff(day: Day, holidays: ReadonlySet<Day>): boolean {
  return weekdayOf(day) >= 5 || holidays.has(day);
}

export function workingDays(month: Month, holidays: ReadonlySet<Day>): Day[] {
  return daysOf(month).filter((day) => !isDayOff(day, holidays));
}

export function workingDaysIn({ start, end }: Period, holidays: ReadonlySet<Day>): Day[] {
  const days: Day[] = [];
  for (let month = monthOf(start); month <= monthOf(end); month = addMonths(month, 1))
    days.push(...workingDays(month, holidays));
  return days.filter((day) => start <= day && day <= end);
}

/** The financial year that holds `today`, given any one of the company's years: it rolls forward by itself. */
export function financialYear(known: Period, today: Day): Period {
  if (today <= known.end) return known;
  const nextStart = addDays(known.end, 1);
  let years = 0;
  while (addYears(nextStart, years + 1) <= today) years += 1;
  return { start: addYears(nextStart, years), end: addDays(addYears(nextStart, years + 1), -1) };
}

export function isWithin(day: Day, { start, end }: Period): boolean {
  return start <= day && day <= end;
}

export function earliest(first: Day, ...others: readonly Day[]): Day {
  let found = first;
  for (const other of others) if (other < found) found = other;
  return found;
}

export function latest(first: Day, ...others: readonly Day[]): Day {
  let found = first;
  for (const other of others) if (other > found) found = other;
  return found;
}

/** The financial year whose last day is in `year`, given any one of the company's years. */
export function financialYearClosingIn(known: Period, year: number): Period {
  const years = year - Number(known.end.slice(0, 4));
  const nextStart = addDays(known.end, 1);
  if (years === 0) return known;
  return { start: addYears(nextStart, years - 1), end: addDays(addYears(nextStart, years), -1) };
}

/** The financial year of any day, also one before the known year. */
export function financialYearOf(known: Period, day: Day): Period {
  if (day >= known.start) return financialYear(known, day);
  let years = 1;
  while (addYears(known.start, -years) > day) years += 1;
  return { start: addYears(known.start, -years), end: addDays(addYears(known.start, 1 - years), -1) };
}

export function byDate(a: { readonly date: Day }, b: { readonly date: Day }): number {
  return ascending(a.date, b.date);
}
