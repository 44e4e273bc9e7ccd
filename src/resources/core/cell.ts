import type { Globals } from '../../api/areas/people/session.ts';
import type { Option } from '../../api/core/shapes.ts';
import type { Day, Month } from '../../domain/calendar.ts';
import {
  type CurrencyFormat,
  formatDay,
  formatDecimal,
  formatInstant,
  formatMoney,
  formatMonth,
  formatPercent,
  formatShortDay,
} from '../../domain/display.ts';
import { decimal, decimalsOf, withDecimals } from '../../domain/money.ts';
import { oneLine } from '../../domain/plain-text.ts';
import { dayAt, printedDayAt } from '../../domain/time-zone.ts';
import type { Text, Translate } from '../../i18n/text.ts';

export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'danger';

/** One of a fixed set of values, such as a status. */
export interface Choice {
  readonly value: string | number;
  /** For flags and pipes, never translated: `partial-paid`. */
  readonly name: string;
  readonly label: Text;
  readonly tone?: Tone;
}

/** A value with what it is, so that a screen, a pipe and a spreadsheet can each write it their own way. */
export type Cell =
  | string
  | null
  | { readonly kind: 'id' | 'number' | 'percent'; readonly value: number }
  | { readonly kind: 'money'; readonly value: number; readonly currency: Option['value'] }
  | { readonly kind: 'day' | 'month' | 'color'; readonly value: string }
  | { readonly kind: 'instant'; readonly value: number }
  | { readonly kind: 'labelled'; readonly value: string; readonly label: Text }
  | { readonly kind: 'choice'; readonly value: Choice };

export const cell = {
  id: (value: number): Cell => ({ kind: 'id', value }),
  number: (value: number): Cell => ({ kind: 'number', value }),
  percent: (value: number): Cell => ({ kind: 'percent', value }),
  money: (value: number, currency: Pick<Option, 'value'>): Cell => ({ kind: 'money', value, currency: currency.value }),
  day: (value: Day | null): Cell => (value === null ? null : { kind: 'day', value }),
  month: (value: Month): Cell => ({ kind: 'month', value }),
  instant: (value: number): Cell => ({ kind: 'instant', value }),
  color: (value: string): Cell => (value === '' ? null : { kind: 'color', value }),
  option: (option: Option | null): Cell => option?.label ?? null,
  /** A person reads `label`, and a program gets `stored`. */
  labelled: (label: Text, stored: string): Cell => ({ kind: 'labelled', value: stored, label }),
  choice: (choices: readonly Choice[], value: Choice['value']): Cell => {
    const choice = choices.find((candidate) => candidate.value === value);
    return choice ? { kind: 'choice', value: choice } : String(value);
  },
};

/** The reader's language and the company's formats. */
export interface Formats {
  readonly t: Translate;
  readonly globals: Globals;
}

export function currencyOf(id: Option['value'] | undefined, globals: Globals): CurrencyFormat & { code: string } {
  return globals.currencies.find((currency) => currency.id === id) ?? globals.currency;
}

/** A price may be finer than its currency, and is then a bare number, so that no digit is lost. */
export function priceCell(price: number, currency: Option, globals: Globals): Cell {
  return decimalsOf(decimal(price)) > currencyOf(currency.value, globals).precision
    ? cell.number(price)
    : cell.money(price, currency);
}

export function isFigure(value: Cell): boolean {
  return typeof value === 'object' && value !== null && ['id', 'number', 'percent', 'money'].includes(value.kind);
}

/** For a person: one line, safe for a terminal. Lists spell days `2 Nov 2026`; elsewhere they follow the settings. */
export function showCell(value: Cell, formats: Formats, days: 'short' | 'settings' = 'short'): string {
  return oneLine(spell(value, formats, days));
}

/** A moment with its time of day, as the settings write it. */
export function showInstant(seconds: number, { globals }: Formats): string {
  return oneLine(formatInstant(seconds, globals.datetimeFormat, globals.timezone));
}

function spell(value: Cell, { t, globals }: Formats, days: 'short' | 'settings'): string {
  if (value === null || typeof value === 'string') return value ?? '';
  const showDay = (day: Day): string =>
    days === 'short' ? formatShortDay(day, t) : formatDay(day, globals.dateFormat);
  switch (value.kind) {
    case 'id':
    case 'color':
      return String(value.value);
    case 'number':
      return formatDecimal(value.value, globals.currency);
    case 'percent':
      return formatPercent(value.value, globals.currency, globals.percentPosition);
    case 'money':
      return formatMoney(value.value, currencyOf(value.currency, globals));
    case 'day':
      return showDay(value.value);
    case 'month':
      return formatMonth(value.value, globals.monthFormat);
    case 'instant':
      return showDay(dayAt(value.value, globals.timezone));
    case 'labelled':
      return t(value.label);
    case 'choice':
      return t(value.value.label);
  }
}

/** For a program: ISO dates, plain decimals and untranslated names. Text is left as it is stored. */
export function plainCell(value: Cell, globals: Globals): string {
  if (value === null || typeof value === 'string') return value ?? '';
  switch (value.kind) {
    case 'id':
    case 'number':
    case 'percent':
      return decimal(value.value);
    case 'money':
      return withDecimals(value.value, currencyOf(value.currency, globals).precision);
    case 'instant':
      return printedDayAt(value.value, globals.timezone);
    case 'choice':
      return value.value.name;
    default:
      return value.value;
  }
}
