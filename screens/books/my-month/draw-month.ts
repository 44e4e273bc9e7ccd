import type { MyMonth } from '../../../src/api/areas/books/my-month.ts';
import { lettersFor } from '../../../src/domain/books/journal.ts';
import type { Day } from '../../../src/domain/calendar.ts';
import { dayIn, dayOfMonthOf } from '../../../src/domain/calendar.ts';
import { formatDecimal, formatLongMonth } from '../../../src/domain/display.ts';
import { toMicro } from '../../../src/domain/money.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { isInDays, spellTime } from '../../../src/domain/work/booked-time.ts';
import type { Account } from '../../../src/domain/work/presence.ts';
import { totalsOf, WHOLE_DAY_MICRO } from '../../../src/domain/work/presence.ts';
import { myMonthText } from '../../../src/i18n/books/my-month.ts';
import { shortWeekdayNames } from '../../../src/i18n/core/calendar.ts';
import { extrasOf, spellTotals, timesheetStatusOf } from '../../../src/resources/books/my-month.ts';
import type { Cell } from '../../../src/resources/core/cell.ts';
import { showCell } from '../../../src/resources/core/cell.ts';
import { cut, fit, spread, unstyled } from '../../kit/text-layout.ts';
import type { App } from '../../shell/app.ts';
import type { Size } from '../../shell/terminal.ts';
import { fractions, returnLines, weeksOf } from '../../work/timesheets/draw-calendar.ts';
import type { Entry } from '../../work/timesheets/entries.ts';
import { daysIn, entriesOf } from '../../work/timesheets/entries.ts';
import type { OwnService } from './sheet.ts';
import { accountOf, timesheetOf } from './sheet.ts';

const CELL_WIDTH = 11;
const MAX_WIDTH = 7 * CELL_WIDTH + 2;
const FIGURE_WIDTH = 12;
const STATUS_WIDTH = 11;

export interface Shown {
  readonly month: MyMonth;
  readonly entries: readonly Entry[];
  readonly services: readonly OwnService[];
  readonly service: OwnService | undefined;
  readonly cursor: number;
  readonly isUnsaved: boolean;
}

function letterOf(index: number): string {
  return lettersFor(index + 1);
}

/** `A` is a whole day on the first service, and `A½B½` half a day on each of two. */
function marksOn(
  { theme, globals }: App,
  { month, entries, services, service: current }: Shown,
  account: Account,
  day: Day,
): string {
  const booked = services
    .map((service, index) => {
      const days = daysIn(entriesOf(entries, service), dayOfMonthOf(day));
      const figure = isInDays(service) ? (days === '1' ? '' : fractions[days]) : undefined;
      const mark = letterOf(index) + (figure ?? formatDecimal(days, globals.currency));
      return days === '0' ? '' : theme.success(service === current ? theme.strong(mark) : mark);
    })
    .join('');
  const own = account.days.find((one) => one.day === day);
  const isInExcess = toMicro(daysIn(entries.filter(isInDays), dayOfMonthOf(day))) > (own?.worked ?? 0);
  const marks = booked + (isInExcess ? theme.warning('!') : '');
  if (!own) return marks || theme.muted(month.holidays.some(({ date }) => date === day) ? '◦' : '·');
  const absent = own.absent > 0 ? theme.info(own.absent < WHOLE_DAY_MICRO ? '~½' : '~') : '';
  return marks + absent + (own.unexplained > 0 ? theme.warning('?') : '');
}

function drawWeeks(app: App, shown: Shown, account: Account, width: number): string[] {
  const { t, theme } = app;
  const cellWidth = Math.floor((width - 2) / 7);
  const row = (cells: readonly string[]): string => `  ${cells.map((one) => fit(one, cellWidth)).join('')}`;
  const drawDay = (day: Day): string => {
    const number = fit(String(dayOfMonthOf(day)), 2, 'right');
    const marks = cut(marksOn(app, shown, account, day), cellWidth - 5);
    if (dayOfMonthOf(day) === shown.cursor) return `${number} ${theme.selected(`[${unstyled(marks)}]`)}`;
    return `${shown.month.workingDays.includes(day) ? number : theme.muted(number)}  ${marks}`;
  };
  return [
    theme.muted(row(shortWeekdayNames.map(t))),
    ...weeksOf(shown.month.month).map((week) => row(week.map((day) => (day ? drawDay(day) : '')))),
  ];
}

function drawLine(app: App, name: string, figure: Cell, status: Cell, width: number): string {
  const tone = typeof status === 'object' && status?.kind === 'choice' ? status.value.tone : undefined;
  const state = app.theme[tone ?? 'neutral'](fit(showCell(status, app), STATUS_WIDTH));
  return spread(name, `${fit(showCell(figure, app), FIGURE_WIDTH, 'right')}  ${state}`, width);
}

function drawServices(app: App, { month, entries, services, service: current }: Shown, width: number): string[] {
  const { t, theme } = app;
  if (services.length === 0) return [`  ${theme.muted(t(myMonthText.noService))}`];
  return services.map((service, index) => {
    const name = oneLine(`${letterOf(index)}  ${service.customer.label} › ${service.label}`);
    const time = spellTime(
      entriesOf(entries, service),
      (total) => formatDecimal(total, app.globals.currency),
      service.unit,
    );
    const timesheet = timesheetOf(month, service);
    const marked = service === current ? theme.accent(theme.strong(`▸ ${name}`)) : `  ${name}`;
    return drawLine(app, marked, t(time), timesheet ? timesheetStatusOf(timesheet) : null, width);
  });
}

/** The calendar and its totals always show. The lines between give way, around the service in hand. */
export function drawMonth(app: App, shown: Shown, { width: fullWidth, height }: Size): string[] {
  const { t, theme } = app;
  const { month, entries } = shown;
  const width = Math.min(fullWidth, MAX_WIDTH);
  const account = accountOf(month, entries);
  const title =
    theme.strong(`‹ ${formatLongMonth(month.month, t)} ›`) +
    (shown.isUnsaved ? theme.warning(`  ${t(myMonthText.unsaved)}`) : '');
  const holiday = month.holidays.find(({ date }) => date === dayIn(month.month, shown.cursor));
  const totals = t(spellTotals(totalsOf(account), app));
  const head = [
    spread(` ${title}`, theme.muted(holiday ? `◦ ${oneLine(holiday.name)}` : t(myMonthText.legend)), width),
    ...drawWeeks(app, shown, account, width),
    `  ${account.unexplained > 0 ? theme.warning(totals) : theme.success(totals)}`,
    ...month.timesheets.flatMap(({ number, returnReason }) =>
      returnReason ? returnLines(app, `${number} · ${returnReason}`, width) : [],
    ),
    '',
  ];
  const lines = [
    ...drawServices(app, shown, width),
    ...extrasOf(month, app).map(({ noun, name, figure, status, reason }) =>
      drawLine(
        app,
        `  ${noun === 'absence' ? '~' : '¤'}  ${oneLine(name)}${reason && theme.danger(` · ${oneLine(reason)}`)}`,
        figure,
        status,
        width,
      ),
    ),
  ];
  const room = Math.max(height - head.length, 2);
  if (lines.length <= room) return [...head, ...lines];
  const top = Math.max((shown.service ? shown.services.indexOf(shown.service) : 0) - room + 2, 0);
  return [...head, ...lines.slice(top, top + room - 1), theme.muted(`  … +${lines.length - room + 1}`)];
}
