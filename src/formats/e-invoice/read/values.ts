import { type Day, isDay } from '../../../domain/calendar.ts';
import { limits } from '../../../domain/limits.ts';
import { type Decimal, decimal } from '../../../domain/money.ts';
import { printable } from '../../../domain/plain-text.ts';
import type { Problem } from '../../../domain/problem.ts';
import { receivedText } from '../../../i18n/purchases/received.ts';
import type { Text } from '../../../i18n/text.ts';
import { refusal } from './refusal.ts';
import { all, type XmlNode } from './xml-tree.ts';

const QUOTED_CHARACTERS = 40;

export function shortened(words: string, max: number): string {
  return words.length <= max ? words : `${words.slice(0, max - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function unreadable(field: Text, value: string): Problem {
  return refusal(receivedText.unreadable({ field, value: shortened(value, QUOTED_CHARACTERS) }));
}

/** The texts at these paths, or the element's own with no path, less those that are blank. */
function written(max: number, from: XmlNode | undefined, paths: string[]): string[] {
  const nodes = from && paths.length === 0 ? [from] : all(from, ...paths);
  return nodes.flatMap(({ name, text }) => {
    const words = text.trim();
    if (words.length > max) throw refusal(receivedText.tooLong({ element: name, max }));
    return words ? [printable(words)] : [];
  });
}

/** Each with its line breaks. */
export function paragraphs(from: XmlNode | undefined, ...paths: string[]): string[] {
  return written(limits.textCharacters, from, paths);
}

/** The first name or label, cut to what a line holds. */
export function label(from: XmlNode | undefined, ...paths: string[]): string | null {
  const [words] = paragraphs(from, ...paths);
  return words ? shortened(words.replace(/\s+/g, ' '), limits.lineCharacters) : null;
}

/** The first number, reference or code. It is never cut, which would make it another. */
export function code(from: XmlNode | undefined, ...paths: string[]): string | null {
  return written(limits.lineCharacters, from, paths)[0]?.replace(/\s+/g, ' ') ?? null;
}

export function figure(from: XmlNode | undefined, ...paths: string[]): Decimal | null {
  const value = code(from, ...paths);
  if (value === null) return null;
  if (!/^[+-]?(\d{1,30}(\.\d{0,30})?|\.\d{1,30})$/.test(value)) throw unreadable(receivedText.fields.figure, value);
  return decimal(value.replace(/^\+/, ''));
}

/** From `20261130` or `2026-11-30`, whatever time or zone follows. Null for anything else. */
export function dayOf(value: string | null): Day | null {
  const parts = /^(\d{4})(\d\d)(\d\d)(?:\d{4}|\d{6})?$|^(\d{4})-(\d\d)-(\d\d)(?:$|[TZ+-])/.exec(value ?? '');
  const day = parts?.slice(1).filter(Boolean).join('-') ?? '';
  return isDay(day) ? day : null;
}

/** Counted before any is read. */
export function countedLines<Line>(lines: readonly Line[]): readonly Line[] {
  const max = limits.linesPerDocument;
  if (lines.length > max) throw refusal(receivedText.tooManyLines({ max }));
  return lines;
}

export function isTrue(value: string | null): boolean {
  return value === 'true' || value === '1';
}

/** An invoice may also give its VAT in the seller's own currency. */
export function amountIn(currency: string | null, amounts: readonly XmlNode[]): XmlNode | undefined {
  const currencyOf = ({ attributes }: XmlNode): string | undefined => attributes.currencyID?.trim().toUpperCase();
  return (
    amounts.find((amount) => currencyOf(amount) === currency?.toUpperCase()) ??
    amounts.find((amount) => !currencyOf(amount))
  );
}
