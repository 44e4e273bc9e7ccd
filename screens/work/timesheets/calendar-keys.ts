import { dayIn, daysInMonth, isWithin, periodOf } from '../../../src/domain/calendar.ts';
import { limits } from '../../../src/domain/limits.ts';
import { decimal } from '../../../src/domain/money.ts';
import { isInDays } from '../../../src/domain/work/booked-time.ts';
import type { Text } from '../../../src/i18n/text.ts';
import { calendarText } from '../../../src/i18n/work/timesheet-calendar.ts';
import { clamp } from '../../kit/cursor.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import type { Calendar } from './draw-calendar.ts';
import { daysIn, type Entry, entriesOf, withDay, withWorkingDays } from './entries.ts';

export type Position = Pick<Calendar, 'cursor' | 'typed'> & { readonly service: Calendar['service']['value'] };

type MoveTo = (changes: Partial<Position>) => void;

/** The screen that holds a calendar. */
export interface Holder {
  moveTo: MoveTo;
  store(entries: readonly Entry[]): void;
  /** Moving off the calendar's edge. */
  leave(by: number): void;
  /** Why the service's days cannot change. */
  readonly locked?: Text | undefined;
}

function editKeys(calendar: Calendar, holder: Holder): Binding[] {
  const { month, entries, service, cursor, freeDays } = calendar;
  const own = entriesOf(entries, service);
  const unavailable = own.some(({ invoiced }) => invoiced) ? calendarText.alreadyInvoiced : holder.locked;
  const store = (changed: readonly Entry[], typed = ''): void => {
    holder.store(changed);
    holder.moveTo({ typed });
  };
  const setCell = (days: string, typed = ''): void => store(withDay(entries, service, cursor, days), typed);
  const inDays = isInDays(service);
  const cycle = (): void => setCell({ '0': '1', '1': inDays ? '0.5' : '0' }[daysIn(own, cursor)] ?? '0');
  const type = (key: string): void => {
    const figure = inDays ? /^\d?[.,]\d*$/ : /^\d{0,4}([.,]\d*)?$/;
    const continues = figure.test(calendar.typed + key) && calendar.typed.length < limits.decimals;
    const typed = continues ? calendar.typed + key : key;
    const days = decimal(`0${typed.replace(',', '.')}`.replace(/\.$/, ''));
    setCell(days, typed);
  };
  const running = freeDays.filter(({ dayOfMonth }) =>
    isWithin(dayIn(month, dayOfMonth), { ...periodOf(month), ...service }),
  );
  const fill = (): void => store(withWorkingDays(entries, service, running));
  const empty = (): void => store(entries.filter((entry) => !own.includes(entry)));
  return [
    { keys: ['space'], label: inDays ? calendarText.cycle : calendarText.toggle, unavailable, run: cycle },
    { keys: ['w'], label: calendarText.fill, unavailable: inDays ? unavailable : calendarText.onlyDaysFill, run: fill },
    {
      keys: [...'0123456789.,'],
      shownAs: '0-9',
      label: inDays ? calendarText.type : calendarText.typeCount,
      unavailable,
      run: type,
    },
    { keys: ['backspace', 'delete'], label: calendarText.clearDay, hint: false, unavailable, run: () => setCell('0') },
    { keys: ['X'], label: calendarText.clearService, unavailable, run: empty },
  ];
}

function moveKeys({ month, cursor, services, service }: Calendar, { moveTo, leave }: Holder): Binding[] {
  const last = daysInMonth(month);
  const toDay = (day: number) => () => moveTo({ cursor: clamp(day, 1, last) });
  const byWeek = (by: number) =>
    cursor + 7 * by >= 1 && cursor + 7 * by <= last ? toDay(cursor + 7 * by) : () => leave(by);
  const at = services.findIndex(({ value }) => value === service.value);
  const serviceKey = (key: string, by: number): Binding[] => {
    const other = services[at + by];
    const label = by > 0 ? calendarText.nextService : calendarText.previousService;
    return other ? [{ keys: [key], label, hint: by > 0, run: () => moveTo({ service: other.value }) }] : [];
  };
  return [
    { keys: ['right', 'l'], label: calendarText.nextDay, hint: false, run: toDay(cursor + 1) },
    { keys: ['left', 'h'], label: calendarText.previousDay, hint: false, run: toDay(cursor - 1) },
    { keys: ['down', 'j'], label: calendarText.nextWeek, hint: false, run: byWeek(1) },
    { keys: ['up', 'k'], label: calendarText.previousWeek, hint: false, run: byWeek(-1) },
    { keys: ['home', 'g'], label: calendarText.firstDay, hint: false, run: toDay(1) },
    { keys: ['end', 'G'], label: calendarText.lastDay, hint: false, run: toDay(last) },
    ...serviceKey('tab', 1),
    ...serviceKey('shift+tab', -1),
  ];
}

export function calendarKeys(calendar: Calendar, holder: Holder): Binding[] {
  return [...editKeys(calendar, holder), ...moveKeys(calendar, holder)];
}
