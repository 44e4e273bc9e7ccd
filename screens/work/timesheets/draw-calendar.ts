import {
  type Day,
  dayIn,
  dayOfMonthOf,
  daysOf,
  isDayOff,
  type Month,
  weekdayOf,
} from '../../../src/domain/calendar.ts';
import { formatDecimal, formatLongMonth } from '../../../src/domain/display.ts';
import { exact } from '../../../src/domain/money.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { isInDays, mostPerDate, spellTime } from '../../../src/domain/work/booked-time.ts';
import { shortWeekdayNames } from '../../../src/i18n/core/calendar.ts';
import { roundTripText } from '../../../src/i18n/work/round-trip.ts';
import { calendarText } from '../../../src/i18n/work/timesheet-calendar.ts';
import { fit, spread, wrap } from '../../kit/text-layout.ts';
import type { App } from '../../shell/app.ts';
import type { FreeDay } from './entries.ts';
import { daysIn, type Entry, entriesOf, type Service } from './entries.ts';

const CELL_WIDTH = 10;
const MAX_WIDTH = 7 * CELL_WIDTH + 4;
export const fractions: Readonly<Record<string, string>> = { '0.25': '¼', '0.5': '½', '0.75': '¾' };

export interface Calendar {
  readonly month: Month;
  /** Names, by day. */
  readonly holidays: ReadonlyMap<Day, string>;
  readonly freeDays: readonly FreeDay[];
  readonly entries: readonly Entry[];
  readonly services: readonly Service[];
  readonly service: Service;
  /** The day of the month under the cursor. */
  readonly cursor: number;
  /** What is being typed in that cell. */
  readonly typed: string;
}

function drawDay({ theme, globals }: App, calendar: Calendar, day: Day, isFocused: boolean): string {
  const { entries, service, holidays, cursor, typed } = calendar;
  const dayOfMonth = dayOfMonthOf(day);
  const days = daysIn(entriesOf(entries, service), dayOfMonth);
  const allDays = exact(daysIn(entries.filter(isInDays), dayOfMonth));
  const isOff = isDayOff(day, new Set(holidays.keys()));
  const { absent = 0, free = 1 } = calendar.freeDays.find((one) => one.dayOfMonth === dayOfMonth) ?? {};
  const isTaken = daysIn(entries, dayOfMonth) !== '0' || free + absent < 1;
  const blank = absent > 0 ? '~' : isTaken ? '+' : holidays.has(day) ? '◦' : isOff ? '·' : ' ';
  const mark = days === '0' ? blank : (isInDays(service) && fractions[days]) || formatDecimal(days, globals.currency);
  const number = fit(String(dayOfMonth), 2, 'right');
  if (isFocused && dayOfMonth === cursor)
    return `${number} ${theme.selected(`[${Number(days) === mostPerDate[service.unit] ? mark : typed || mark}]`)}`;
  if (days === '0') return isOff ? theme.muted(`${number}  ${mark}`) : `${number}  ${theme.muted(mark)}`;
  const isDoubtful = isInDays(service) && (isOff || allDays.gt(free));
  return `${isOff ? theme.muted(number) : number}  ${theme.strong(isDoubtful ? theme.warning(`${mark}!`) : theme.success(mark))}`;
}

export function weeksOf(month: Month): (Day | undefined)[][] {
  const cells = [...Array.from({ length: weekdayOf(dayIn(month, 1)) }, () => undefined), ...daysOf(month)];
  return Array.from({ length: Math.ceil(cells.length / 7) }, (_, week) => cells.slice(week * 7, week * 7 + 7));
}

export function drawCalendar(app: App, calendar: Calendar, isFocused: boolean, fullWidth: number): string[] {
  const { t, theme } = app;
  const { month, entries, services, service, holidays, cursor } = calendar;
  const width = Math.min(fullWidth, MAX_WIDTH);
  const count = (of: readonly Entry[]): string =>
    t(spellTime(of, (total) => formatDecimal(total, app.globals.currency), service.unit));
  const position = services.findIndex(({ value }) => value === service.value) + 1;
  const place =
    services.length > 1 ? `${theme.muted(t(calendarText.position({ position, total: services.length })))}  ` : '';
  const name = oneLine(`${service.agreement.label} › ${service.label}`);
  const title = isFocused ? theme.accent(theme.strong(`▸ ${name}`)) : `  ${theme.strong(name)}`;
  const row = (cells: readonly string[]): string => `    ${cells.map((shown) => fit(shown, CELL_WIDTH)).join('')}`;
  const holiday = isFocused ? holidays.get(dayIn(month, cursor)) : undefined;
  const isShared = services.length > 1 || calendar.freeDays.some(({ absent, free }) => absent + free < 1);
  const marks = [
    isShared ? calendarText.fullLegend : calendarText.legend,
    ...(calendar.freeDays.some(({ absent }) => absent > 0) ? [calendarText.absent] : []),
  ];
  const legend = holiday ? `◦ ${oneLine(holiday)}` : marks.map(t).join('  ');
  const total = `${formatLongMonth(month, t)} · ${theme.strong(count(entries))}`;
  return [
    '',
    spread(title, place && place + count(entriesOf(entries, service)), width),
    theme.muted(row(shortWeekdayNames.map(t))),
    ...weeksOf(month).map((week) => row(week.map((day) => (day ? drawDay(app, calendar, day, isFocused) : '')))),
    spread(`    ${theme.muted(legend)}`, total, width),
    '',
  ];
}

export function returnLines({ t, theme }: App, reason: string, width: number): string[] {
  return wrap(t(roundTripText.returnedBecause({ reason: oneLine(reason) })), width - 2)
    .slice(0, 2)
    .map((line) => `  ${theme.danger(line)}`);
}
