import { type Day, isDay, isMonth, type Month, monthOf } from '../../domain/calendar.ts';
import { fold } from '../../domain/plain-text.ts';
import { monthNames } from '../../i18n/core/calendar.ts';

const LONGEST_DATE = 60;
const FIRST_YEAR_OF_LAST_CENTURY = 70;

const timeOfDay =
  /(?:t|,? (?:a |at )?)\d{1,2}[:h]\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]\.?m\.?)? ?(?:z|utc|gmt|[a-z]{1,2}[sde]t)? ?(?:[+-]\d\d(?::?\d\d)?)?$/;
const weekday =
  /^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|lun(?:di)?|mardi|mar(?=\.? \d+(?:er)? [a-z])|mer(?:credi)?|jeu(?:di)?|ven(?:dredi)?|sam(?:edi)?|dim(?:anche)?)\.?,? /;

const monthSpellings = monthNames.map(({ en, fr }) => [fold(en), fold(fr)]);

/** A month's name or the start of it, in English or French. `jui` starts two, and is neither. */
function monthNamed(word: string): string {
  const numbers = monthSpellings.flatMap((names, index) =>
    names.some((name) => name.startsWith(word)) ? [index + 1] : [],
  );
  return word.length >= 3 && numbers.length === 1 ? String(numbers[0]) : '';
}

function fullYear(year: string): string {
  if (year.length !== 2) return year;
  return `${Number(year) < FIRST_YEAR_OF_LAST_CENTURY ? 20 : 19}${year}`;
}

export function dayFromParts(year: string, month: string, dayOfMonth: string): Day | undefined {
  const day = `${fullYear(year)}-${month.padStart(2, '0')}-${dayOfMonth.padStart(2, '0')}`;
  return isDay(day) ? day : undefined;
}

function partsOf(written: string): string[] {
  if (written.length > LONGEST_DATE) return [];
  return fold(written)
    .replace(/\s+/g, ' ')
    .replace(timeOfDay, '')
    .replace(weekday, '')
    .replace(/(?<=\d)(?:er|st|nd|rd|th)\b/, '')
    .replace(/^((?:19|20)\d\d)(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/^(\d\d?)([a-z]+)(\d+)$/, '$1-$2-$3')
    .split(/[-/.,\s]+/)
    .filter(Boolean);
}

const isWord = (part: string): boolean => /^[a-z]+$/.test(part);

/** What a cell means with the day first, and with the month first. A time of day is dropped. */
export function dayReadings(written: string): [dmy: Day | undefined, mdy: Day | undefined] {
  const parts = partsOf(written);
  const [first = '', second = '', third = ''] = parts;
  const either = (day: Day | undefined): [Day | undefined, Day | undefined] => [day, day];
  if (parts.length !== 3) return either(undefined);
  if (isWord(first)) return either(dayFromParts(third, monthNamed(first), second));
  const month = isWord(second) ? monthNamed(second) : second;
  if (first.length === 4) return either(dayFromParts(first, month, third));
  if (isWord(second)) return either(dayFromParts(third, month, first));
  return [dayFromParts(third, second, first), dayFromParts(third, first, second)];
}

export function readsAsDay(written: string): boolean {
  return dayReadings(written).some(Boolean);
}

/** `26-11-02` is read with its year last, but may have been written with its year first. */
export function mayStartWithYear(written: string): boolean {
  const [, year = '', month = '', day = ''] = /^(\d\d)[-/.](\d\d)[-/.](\d\d)(?!\d)/.exec(written) ?? [];
  return year !== day && dayFromParts(year, month, day) !== undefined;
}

/** `2026-11`, `11/2026`, `novembre 2026`, `Nov-26`, or any day of the month. */
export function monthReadings(written: string): [dmy: Month | undefined, mdy: Month | undefined] {
  const parts = partsOf(written.replace(/^((?:19|20)\d\d)(\d\d)$/, '$1-$2'));
  if (parts.length !== 2) {
    const [dmy, mdy] = dayReadings(written);
    return [dmy && monthOf(dmy), mdy && monthOf(mdy)];
  }
  const [name = '', year = ''] = /^\d{4}$/.test(parts[0] ?? '') ? parts.toReversed() : parts;
  const month = isWord(name)
    ? `${fullYear(year)}-${monthNamed(name).padStart(2, '0')}`
    : `${year}-${name.padStart(2, '0')}`;
  return isMonth(month) ? [month, month] : [undefined, undefined];
}
