import { isRecord } from '../../../src/api/core/scalars.ts';
import type { Option } from '../../../src/api/core/shapes.ts';
import { isDay, isMonth, periodOf } from '../../../src/domain/calendar.ts';
import { formatDay, formatDecimal, formatMonth } from '../../../src/domain/display.ts';
import { printable } from '../../../src/domain/plain-text.ts';
import { isProblem } from '../../../src/domain/problem.ts';
import { parseDay, parseMonth } from '../../../src/domain/typed-values.ts';
import type { Text } from '../../../src/i18n/text.ts';
import type { Formats } from '../../../src/resources/core/cell.ts';
import { type Field, parseFigure, type Values } from '../../../src/resources/core/field.ts';

export type FieldOf<K extends Field['kind']> = Field & { readonly kind: K };

/** What was typed in a field and is not a value yet. It is kept as typed, and never sent. */
export class Unreadable {
  readonly typed: string;
  readonly reason: Text;

  constructor(typed: string, reason: Text) {
    this.typed = typed;
    this.reason = reason;
  }
}

const wordKinds: readonly Field['kind'][] = ['text', 'long-text', 'password', 'color', 'number'];
const figureKinds: readonly Field['kind'][] = ['decimal', 'integer', 'day', 'month'];

export function holdsWords(field: Field): boolean {
  return wordKinds.includes(field.kind);
}

export function isTyped(field: Field): boolean {
  return holdsWords(field) || figureKinds.includes(field.kind);
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0);
}

export function isOn(value: unknown): boolean {
  return [true, 1, '1', 'true', 'enabled'].includes(value as boolean);
}

export function recordsOf(value: unknown): Values[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

/** What is sent for an option, or for what already names one. */
export function keyOfOption(value: unknown): unknown {
  return isRecord(value) ? value.value : value;
}

export function isOption(value: unknown): value is Option {
  return isRecord(value) && typeof value.label === 'string';
}

export function isRequired(field: Field, values: Values): boolean {
  return typeof field.required === 'function' ? field.required(values) : field.required === true;
}

/** A value as it is typed. */
export function spell(field: Field, value: unknown, { globals }: Formats): string {
  if (value instanceof Unreadable) return value.typed;
  if (isBlank(value)) return '';
  const words = Array.isArray(value) ? value.join(', ') : String(value);
  if (field.kind === 'day' && isDay(words)) return formatDay(words, globals.dateFormat);
  if (field.kind === 'month' && isMonth(words)) return formatMonth(words, globals.monthFormat);
  if (field.kind !== 'decimal' || !Number.isFinite(Number(words))) return printable(words);
  // A comma before exactly three digits would not read back.
  const decimalMark = /\.\d{3}$/.test(words) ? '.' : globals.currency.decimalMark;
  return formatDecimal(words, { decimalMark, thousandSeparator: '' });
}

export function read(field: Field, typed: string, { globals }: Formats): unknown {
  if (holdsWords(field)) return typed;
  if (typed.trim() === '') return null;
  try {
    if (field.kind === 'day' && field.edge && /^\s*(\d{4}\W\d\d?|\d\d?\W\d{4})\s*$/.test(typed))
      return periodOf(parseMonth(typed, globals.today))[field.edge];
    if (field.kind === 'day') return parseDay(typed, globals.dateFormat, globals.today);
    return field.kind === 'month' ? parseMonth(typed, globals.today) : parseFigure(field, typed, globals);
  } catch (error) {
    if (isProblem(error)) return new Unreadable(typed, error.detail);
    throw error;
  }
}

/** A value on one line, as a person reads it. */
export function describe(field: Field, value: unknown, formats: Formats): string {
  if (field.kind === 'reference' && field.titleOf && isOption(value))
    return printable(formats.t(field.titleOf(value.label)));
  if (field.kind !== 'choice') return isOption(value) ? printable(value.label) : spell(field, value, formats);
  const choice = field.choices.find((candidate) => String(candidate.value) === String(keyOfOption(value)));
  return choice ? formats.t(choice.label) : isOption(value) ? printable(value.label) : spell(field, value, formats);
}
