import dayjs from 'dayjs';
import { monthNames, shortMonthNames } from '../i18n/core/calendar.ts';
import type { Translate } from '../i18n/text.ts';
import type { Day, Month } from './calendar.ts';
import { dayOfMonthOf } from './calendar.ts';
import { type Decimal, decimal, decimalsOf, exact, roundToMinor, toFixed } from './money.ts';
import { wallClock } from './time-zone.ts';

export interface NumberFormat {
  readonly decimalMark: string;
  readonly thousandSeparator: string;
}

export interface CurrencyFormat extends NumberFormat {
  readonly symbol: string;
  readonly symbolPosition: 'left' | 'right';
  readonly precision: number;
}

export const dateFormats = ['DD-MM-YYYY', 'YYYY-MM-DD', 'DD/MM/YYYY', 'DD.MM.YYYY', 'MM/DD/YYYY'] as const;
export const monthFormats = ['YYYY-MM', 'MM-YYYY'] as const;

const NO_BREAK_SPACE = '\u00a0';

function separate(plain: Decimal, format: NumberFormat): string {
  const [whole = '', fraction] = plain.split('.');
  const separator = format.thousandSeparator === ' ' ? NO_BREAK_SPACE : format.thousandSeparator;
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, () => separator);
  return fraction ? grouped + format.decimalMark + fraction : grouped;
}

/** A quantity or a rate, with as many decimals as it has. */
export function formatDecimal(value: Decimal | number, format: NumberFormat): string {
  return separate(decimal(value), format);
}

/** An amount in major units, at the currency's precision. */
export function formatMoney(amount: Decimal | number, currency: CurrencyFormat): string {
  return withSymbol(toFixed(roundToMinor(exact(amount), currency.precision), currency.precision), currency);
}

/** A unit price, which may be finer than its currency. */
export function formatPrice(price: Decimal | number, currency: CurrencyFormat): string {
  return withSymbol(exact(price).toFixed(Math.max(currency.precision, decimalsOf(decimal(price)))), currency);
}

function withSymbol(plain: Decimal, currency: CurrencyFormat): string {
  const sign = plain.startsWith('-') ? '-' : '';
  const figure = separate(plain.slice(sign.length), currency);
  if (currency.symbolPosition === 'right') return `${sign}${figure}${NO_BREAK_SPACE}${currency.symbol}`;
  return `${sign}${currency.symbol}${/[A-Za-z]$/.test(currency.symbol) ? NO_BREAK_SPACE : ''}${figure}`;
}

export function formatPercent(rate: Decimal | number, format: NumberFormat, position: 'left' | 'right'): string {
  const figure = formatDecimal(rate, format);
  if (position === 'left') return `%${figure}`;
  return format.decimalMark === ',' ? `${figure}${NO_BREAK_SPACE}%` : `${figure}%`;
}

export function formatDay(day: Day, pattern: string): string {
  return dayjs(`${day}T12:00:00`).format(pattern);
}

/** `2 Nov 2026`, as lists show a day. */
export function formatShortDay(day: Day, t: Translate): string {
  const name = shortMonthNames[Number(day.slice(5, 7)) - 1];
  return `${dayOfMonthOf(day)} ${name ? t(name) : ''} ${day.slice(0, 4)}`;
}

export function formatMonth(month: Month, pattern: string): string {
  return formatDay(`${month}-01`, pattern);
}

/** `November 2026`. */
export function formatLongMonth(month: Month, t: Translate): string {
  const name = monthNames[Number(month.slice(5, 7)) - 1];
  return `${name ? t(name) : ''} ${month.slice(0, 4)}`;
}

/** `hh` is the 24-hour clock. */
export function formatInstant(seconds: number, pattern: string, zone: string): string {
  const [YYYY, MM, DD, hh, mm, ss] = wallClock(seconds, zone).split(/\D/);
  const parts: Record<string, string | undefined> = { YYYY, MM, DD, hh, HH: hh, mm, ss };
  return pattern.replace(/YYYY|MM|DD|hh|HH|mm|ss/g, (token) => parts[token] ?? token);
}
