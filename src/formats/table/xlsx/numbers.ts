import type { Day } from '../../../domain/calendar.ts';
import { decimal, decimalsOf, exact } from '../../../domain/money.ts';
import { currencyMarks } from '../number-spellings.ts';
import type { TypedCell } from '../sheet.ts';
import { detached } from './cells.ts';

const SPREADSHEET_DIGITS = 15;
const MILLISECONDS_PER_DAY = 86_400_000;
const MINUTES_PER_DAY = 1440;
const HALF_SECOND_IN_DAYS = 0.5 / 86_400;

/** The serial number of 1970-01-01, in workbooks that count from 1900 and from 1904. */
export const unixEpochSerial = { from1900: 25_569, from1904: 24_107 } as const;

/** 1954 to 2119: a plain number outside these is not taken for a date that lost its format. */
const likelySerials = { least: 20_000, most: 80_000 } as const;
const LAST_SERIAL = 400_000;

/** What a number format says about the meaning of its cells. */
export interface NumberStyle {
  readonly meaning: 'number' | 'date' | 'time' | 'percent';
  /** The width of a format such as `00000`, which shows leading zeros. */
  readonly digits: number;
  readonly decimals?: number;
  readonly currency?: string | undefined;
}

export const plainNumber: NumberStyle = { meaning: 'number', digits: 0 };

function isBuiltInDate(id: number): boolean {
  return (id >= 14 && id <= 17) || id === 22 || (id >= 27 && id <= 31) || id === 36 || (id >= 50 && id <= 58);
}

function builtInStyle(id: number): NumberStyle {
  if (isBuiltInDate(id)) return { meaning: 'date', digits: 0 };
  if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47)) return { meaning: 'time', digits: 0 };
  if (id === 9 || id === 10) return { meaning: 'percent', digits: 0 };
  return [2, 4, 7, 8, 39, 40, 43, 44].includes(id) ? { ...plainNumber, decimals: 2 } : plainNumber;
}

export function numberStyle(id: number, whole: string | undefined): NumberStyle {
  if (whole === undefined) return builtInStyle(id);
  const code = whole.slice(0, 255);
  const [pattern = ''] = code.replace(/"[^"]*"|\[(?!h+\])[^\]]*\]|[\\_*]./gi, '').split(';');
  if (/[dy]|mmm/i.test(pattern) && !/[0#]|standard/i.test(pattern)) return { meaning: 'date', digits: 0 };
  if (pattern.includes('%')) return { meaning: 'percent', digits: 0 };
  if (/h|m:s/i.test(pattern) && !/#/.test(pattern)) return { meaning: 'time', digits: 0 };
  return {
    meaning: 'number',
    digits: /^[0#\s-]+$/.test(pattern) ? pattern.replace(/^[#\s]+|[^0#]/g, '').length : 0,
    decimals: /\.(0+)/.exec(pattern)?.[1]?.length ?? 0,
    // `[$€-40C]` is a sign and a locale: its own `$` is only syntax.
    currency: currencyMarks(code.replace(/\[\$([^\]-]*)[^\]]*\]/g, ' $1 '))[0],
  };
}

function timeOfSerial(serial: number): string {
  const minutes = Math.round(serial * MINUTES_PER_DAY);
  return `${Math.trunc(minutes / 60)}:${String(Math.abs(minutes % 60)).padStart(2, '0')}`;
}

function dayOfSerial(serial: number, epochSerial: number): Day {
  const days = Math.floor(serial + HALF_SECOND_IN_DAYS) - epochSerial;
  return new Date(days * MILLISECONDS_PER_DAY).toISOString().slice(0, 10);
}

/** A spreadsheet stores binary fractions and shows 15 digits: `0.30000000000000004` was typed, and is read, as 0.3. */
export function numberCell(stored: string, style: NumberStyle, epochSerial: number, isFormula: boolean): TypedCell {
  const value = Number(stored);
  if (!Number.isFinite(value)) return { shown: stored, failed: true };
  if (style.meaning === 'date' && value >= 1 && value < LAST_SERIAL) {
    const day = dayOfSerial(value, epochSerial);
    return { shown: day, day };
  }
  if (style.meaning === 'time') return { shown: timeOfSerial(value) };
  const number = detached(decimal(value.toPrecision(SPREADSHEET_DIGITS)));
  if (style.meaning === 'percent') {
    const percent = detached(decimal(exact(number).times(100)));
    return { shown: `${percent}%`, number: percent };
  }
  if (Math.abs(value) >= 10 ** SPREADSHEET_DIGITS) return { shown: value.toExponential().toUpperCase(), number };
  const mayBeDay = value >= likelySerials.least && value < likelySerials.most;
  const { decimals = 0, currency } = style;
  const isRounded = isFormula && decimals >= 2 && decimalsOf(number) > decimals;
  return {
    shown: /^\d+$/.test(number) ? number.padStart(style.digits, '0') : number,
    number,
    day: mayBeDay ? dayOfSerial(value, epochSerial) : undefined,
    ...(isRounded && { rounded: decimal(exact(number).toFixed(decimals)) }),
    ...(currency && { currency }),
  };
}
