import { validationText } from '../i18n/core/validation.ts';
import { addMonths, type Day, isDay, isMonth, type Month, monthOf } from './calendar.ts';
import { formatDay } from './display.ts';
import { type Decimal, decimal } from './money.ts';
import { invalid } from './problem.ts';

type Mark = '.' | ',';

const patterns: Readonly<Record<Mark, RegExp>> = {
  '.': /^(\d*|[1-9]\d{0,2}(,\d{3})+|[1-9]\d{0,2}( \d{3})+)(\.\d*)?$/,
  ',': /^(\d*|[1-9]\d{0,2}(\.\d{3})+|[1-9]\d{0,2}( \d{3})+)(,\d*)?$/,
};

/** What `typed` means if `mark` is its decimal mark; undefined if it then means nothing. */
export function readWithMark(typed: string, mark: Mark): Decimal | undefined {
  // In `12€50` the sign is a decimal mark; dropping it would give 1250.
  if (/\d[^\d\p{Sc}%]*[\p{Sc}%]\D*\d/u.test(typed)) return undefined;
  const bare = typed
    .replace(/[\p{Sc}%]/gu, '')
    .replace(/[\s'’]+/g, ' ')
    .trim();
  const [, sign, figure = ''] = /^([-−+(])? ?(.*)$/.exec(bare) ?? [];
  const digits = sign === '(' ? /^(.*?) ?\)$/.exec(figure)?.[1] : figure;
  if (digits === undefined || digits.length > 60 || !/\d/.test(digits) || !patterns[mark].test(digits))
    return undefined;
  const [whole = '', fraction = ''] = digits.split(mark);
  return decimal(`${sign && sign !== '+' ? '-' : ''}0${whole.replace(/\D/g, '')}.${fraction}0`);
}

/**
 * A number as people type it: `1 234,50`, `1,234.50`, `12.5`. A lone point is a decimal point, as in every script and
 * in our own output. A lone comma before three digits could be either, and is refused.
 */
export function parseDecimal(typed: string): Decimal {
  const withPoint = readWithMark(typed, '.');
  const withComma = readWithMark(typed, ',');
  if (withPoint !== undefined && withComma !== undefined && withPoint !== withComma && typed.includes(',')) {
    throw invalid(validationText.ambiguousNumber({ value: typed, grouped: withPoint, fraction: withComma }));
  }
  const value = withPoint ?? withComma;
  if (value === undefined) throw invalid(validationText.notNumber({ value: typed }));
  return value;
}

/**
 * A number that is no percentage. Its signs are not kept, so one that may say something else is refused: `50%` would
 * pass for an amount of 50, and `$50` for 50 euros. A currency's sign is safe only where the company has no other.
 */
export function parseAmount(typed: string, currencies: readonly { readonly symbol: string }[]): Decimal {
  if (typed.includes('%')) throw invalid(validationText.notPercentage({ typed }));
  const amount = parseDecimal(typed);
  for (const sign of typed.match(/\p{Sc}/gu) ?? []) {
    if (!currencies.some(({ symbol }) => symbol.includes(sign)))
      throw invalid(validationText.foreignSign({ typed, sign }));
    if (currencies.length > 1) throw invalid(validationText.unsureSign({ sign }));
  }
  return amount;
}

/** A day as `YYYY-MM-DD`, as `today`, or with the day and month in the order of the company's `dateFormat`. */
export function parseDay(typed: string, dateFormat: string, today: Day): Day {
  if (/^(today|aujourd.hui)$/i.test(typed.trim())) return today;
  const [, first = '', second = '', third = ''] = /^(\d{1,4})[-/. ](\d{1,2})[-/. ](\d{1,4})$/.exec(typed.trim()) ?? [];
  const pad = (part: string): string => part.padStart(2, '0');
  const year = third.length === 2 ? `20${third}` : third;
  let day = '';
  if (first.length === 4) day = `${first}-${pad(second)}-${pad(third)}`;
  else if (dateFormat.startsWith('MM')) day = `${year}-${pad(first)}-${pad(second)}`;
  else if (dateFormat.startsWith('DD') || Number(first) > 12) day = `${year}-${pad(second)}-${pad(first)}`;
  if (!isDay(day)) throw invalid(validationText.notDay({ value: typed, example: formatDay(today, dateFormat) }));
  return day;
}

/** A month as `2026-11`, `11/2026`, `this` or `last`. */
export function parseMonth(typed: string, today: Day): Month {
  const word = typed.trim().toLowerCase();
  if (word === 'this' || word === 'current') return monthOf(today);
  if (word === 'last' || word === 'dernier') return addMonths(monthOf(today), -1);
  const [, first = '', second = ''] = /^(\d{1,4})[-/. ](\d{1,4})$/.exec(word) ?? [];
  const month = first.length === 4 ? `${first}-${second.padStart(2, '0')}` : `${second}-${first.padStart(2, '0')}`;
  if (!isMonth(month)) throw invalid(validationText.notMonth({ value: typed }));
  return month;
}

export function parseFlag(typed: string): boolean {
  if (/^(1|true|yes|y|on|enabled|oui|o|vrai)$/i.test(typed.trim())) return true;
  if (/^(0|false|no|n|off|disabled|non|faux)$/i.test(typed.trim())) return false;
  throw invalid(validationText.notFlag);
}
