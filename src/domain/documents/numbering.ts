import { numberingText } from '../../i18n/reference/numbering.ts';
import type { Text } from '../../i18n/text.ts';
import type { Day, Month } from '../calendar.ts';

export interface Series {
  readonly number_prefix: string;
  readonly number_digit: number;
  readonly next_number: number;
}

export const seriesNames = [
  'invoice',
  'credit-note',
  'agreement',
  'timesheet',
  'customer',
  'supplier',
  'vendor',
] as const;
export type SeriesName = (typeof seriesNames)[number];

export function formatNumber(series: Series, position: number = series.next_number): string {
  return series.number_prefix + String(position).padStart(series.number_digit, '0');
}

const TOKENS = /\{(YYYY|YY|MM)\}/g;

/** Why a prefix cannot be chosen, if it cannot. */
export function prefixFault(prefix: string): Text | undefined {
  if (/[{}]/.test(prefix.replace(TOKENS, ''))) return numberingText.unknownBraces(tokenNames);
  return prefix.includes('{MM}') && !prefix.includes('{YY') ? numberingText.monthNeedsYear(tokenNames) : undefined;
}

export const tokenNames = { year: '{YYYY}', shortYear: '{YY}', month: '{MM}' } as const;

/** A faulty prefix, stored before braces had a meaning, is plain text. */
export function isDated(prefix: string): boolean {
  return prefix.includes('{') && !prefixFault(prefix);
}

/** The prefix as a document of that date bears it. The numbers that share one are a run, which counts by itself. */
export function prefixOn(prefix: string, date: Day | Month): string {
  if (!isDated(prefix)) return prefix;
  const parts = { YYYY: date.slice(0, 4), YY: date.slice(2, 4), MM: date.slice(5, 7) };
  return prefix.replace(TOKENS, (_, token: keyof typeof parts) => parts[token]);
}

/** The prefix, on some date, that this text starts with. */
export function runOf(prefix: string, text: string): string | undefined {
  if (!isDated(prefix)) return text.startsWith(prefix) ? prefix : undefined;
  const digits = { YYYY: '\\d{4}', YY: '\\d\\d', MM: '(?:0[1-9]|1[0-2])' };
  const escaped = prefix.replace(/[\\^$.*+?()[\]|]/g, '\\$&');
  return new RegExp(`^${escaped.replace(TOKENS, (_, token: keyof typeof digits) => digits[token])}`).exec(text)?.[0];
}

/** The digits that follow a run's prefix, however they are padded. */
export function positionIn(run: string, number: string): number | undefined {
  const digits = number.slice(run.length);
  return number.startsWith(run) && /^\d{1,15}$/.test(digits) ? Number(digits) : undefined;
}

/** Undefined for a number that the series would never give. */
export function placeOf(series: Series, number: string): { run: string; position: number } | undefined {
  const run = runOf(series.number_prefix, number);
  const position = run === undefined ? undefined : positionIn(run, number);
  if (run === undefined || position === undefined) return undefined;
  return formatNumber({ ...series, number_prefix: run }, position) === number ? { run, position } : undefined;
}

/** What a draft is called while the company numbers its invoices as it issues them. */
export function draftNumber(id: number): string {
  return `DRAFT-${id}`;
}

/** Nobody may type such a number, as a later draft could be given the same. */
export function looksLikeDraftNumber(number: string): boolean {
  return /^DRAFT-\d*$/.test(number);
}
