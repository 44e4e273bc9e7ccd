import { type Day, dayOfMonthOf, daysOf, isDayOff, weekdayOf } from '../../src/domain/calendar.ts';
import { formatDecimal } from '../../src/domain/display.ts';
import type { TimesheetDocument } from '../../src/domain/documents/printed.ts';
import { groupBy } from '../../src/domain/group-by.ts';
import type { Decimal } from '../../src/domain/money.ts';
import { weekOf } from '../../src/domain/periods.ts';
import { type BookedTime, totalsByUnit } from '../../src/domain/work/booked-time.ts';
import { shortWeekdayNames } from '../../src/i18n/core/calendar.ts';
import { timesheetPdfText as words } from '../../src/i18n/documents/pdf.ts';
import type { Translate } from '../../src/i18n/text.ts';
import { unitText } from '../../src/i18n/work/units.ts';
import type { Sheet, Span } from './sheet.ts';
import { colors, lineHeight, page, type Style, styles } from './theme.ts';

type Service = TimesheetDocument['services'][number];

interface Cell {
  readonly day: Day;
  readonly worked: string;
  /** Which services the time went to, when the timesheet has several. */
  readonly detail: readonly string[];
}

const CELL_WIDTH = page.innerWidth / 7;
const PADDING = 4;
const CELL_HEIGHT = 31;
const MAX_DETAIL_LINES = 40;
const WORKED: Style = { size: 12, color: colors.accent, bold: true };
const DETAIL: Style = { size: 6.5, color: colors.muted };

export function timeOf({ unit, entries }: Service): (BookedTime & { dayOfMonth: number })[] {
  return entries.map((entry) => ({ ...entry, unit }));
}

export function formatDays(days: Decimal, { decimalMark }: TimesheetDocument): string {
  return formatDecimal(days, { decimalMark, thousandSeparator: '' });
}

/** The first total of some time, which is its days if it has any. Those go bare, and hours and units with their sign. */
export function formatTime(time: readonly BookedTime[], document: TimesheetDocument, t: Translate): string {
  const [{ unit = 'day', total = '0' } = {}] = totalsByUnit(time);
  const shown = formatDays(total, document);
  return unit === 'day' ? shown : t(unitText.short[unit]({ total: shown })).replace(' ', '\u00a0');
}

/** What the calendar calls a service: A to Z, then AA. */
export function serviceKey(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : serviceKey(Math.floor(index / 26) - 1) + letter;
}

export function drawCalendar(sheet: Sheet, document: TimesheetDocument): void {
  const holidays = new Set(document.holidays);
  sheet.reserve(3 * CELL_HEIGHT);
  for (const [weekday, name] of shortWeekdayNames.entries()) {
    sheet.write(sheet.t(name), { ...columnOf(weekday), align: 'center' }, sheet.y, styles.heading);
  }
  sheet.y += lineHeight(styles.heading) + 3;
  for (const week of groupBy(daysOf(document.month), (day) => weekOf(day).start).values()) {
    const cells = week.map((day) => cellOf(sheet, document, day));
    const height = CELL_HEIGHT + Math.max(...cells.map((cell) => cell.detail.length)) * lineHeight(DETAIL);
    sheet.reserve(height);
    for (const cell of cells) drawCell(sheet, cell, height, holidays);
    sheet.y += height;
  }
  sheet.fill({ x: page.left, width: 8 }, sheet.y + 6, 8, colors.dayOff);
  sheet.write(sheet.t(words.dayOff), { x: page.left + 12, width: 200 }, sheet.y + 4.7, styles.small);
  sheet.y += 22;
}

function columnOf(weekday: number): Span {
  return { x: page.left + weekday * CELL_WIDTH, width: CELL_WIDTH };
}

function cellOf(sheet: Sheet, document: TimesheetDocument, day: Day): Cell {
  const dayOfMonth = dayOfMonthOf(day);
  const byService = document.services.map((service) =>
    timeOf(service).filter((entry) => entry.dayOfMonth === dayOfMonth),
  );
  if (byService.flat().length === 0) return { day, worked: '', detail: [] };
  const worked = formatTime(byService.flat(), document, sheet.t);
  const parts = byService.flatMap((time, index) => {
    if (time.length === 0) return [];
    const own = formatTime(time, document, sheet.t);
    return own === worked ? serviceKey(index) : `${serviceKey(index)}\u00a0${own}`;
  });
  const detail = document.services.length > 1 ? sheet.wrap(parts.join(' · '), CELL_WIDTH - 2 * PADDING, DETAIL) : [];
  return { day, worked, detail: detail.slice(0, MAX_DETAIL_LINES) };
}

function drawCell(sheet: Sheet, { day, worked, detail }: Cell, height: number, holidays: ReadonlySet<Day>): void {
  const box = columnOf(weekdayOf(day));
  const inner: Span = { x: box.x + PADDING, width: box.width - 2 * PADDING };
  const centred: Span = { ...inner, align: 'center' };
  sheet.pdf.rect(box.x, sheet.y, box.width, height).lineWidth(0.5);
  sheet.pdf.fillAndStroke(isDayOff(day, holidays) ? colors.dayOff : colors.paper, colors.rule);
  sheet.write(String(dayOfMonthOf(day)), inner, sheet.y + 2, styles.small);
  if (holidays.has(day)) sheet.write(sheet.t(words.holiday), { ...inner, align: 'right' }, sheet.y + 3, DETAIL);
  sheet.write(worked, centred, sheet.y + 10, WORKED);
  for (const [index, line] of detail.entries()) {
    sheet.write(line, centred, sheet.y + 27 + index * lineHeight(DETAIL), DETAIL);
  }
}
