import * as z from 'zod/mini';
import { type Day, isDay, isMonth, type Month } from '../../domain/calendar.ts';
import { compact, isSirenOrSiret } from '../../domain/identifiers.ts';
import { limits } from '../../domain/limits.ts';
import { type Decimal, decimalsOf, exact, decimal as plainDecimal } from '../../domain/money.ts';
import { hasMarkPile, printable } from '../../domain/plain-text.ts';
import { invalid, isProblem } from '../../domain/problem.ts';
import { isTimeZone } from '../../domain/time-zone.ts';
import { parseFlag } from '../../domain/typed-values.ts';
import { validationText } from '../../i18n/core/validation.ts';
import type { Text } from '../../i18n/text.ts';

export type Scalar<Out, In = Out> = z.ZodMiniType<Out, In>;
export type JsonSchema = Readonly<Record<string, unknown>>;

/** How the OpenAPI document describes each scalar. */
export const jsonSchemas = new WeakMap<object, JsonSchema>();

/**
 * A single value of a request. `read` normalises it or throws the reason, in every language. A query string carries
 * only text, so each scalar also takes its value as a string.
 */
export function scalar<Out, In = Out>(json: JsonSchema, read: (value: unknown) => Out): Scalar<Out, In> {
  const reader = z.transform((value: In, context): Out => {
    try {
      return read(value);
    } catch (error) {
      if (!isProblem(error)) throw error;
      context.issues.push({ code: 'custom', input: value, params: { reason: error.detail } });
      return z.NEVER;
    }
  });
  const schema = z.pipe(z.custom<In>(), reader);
  jsonSchemas.set(schema, json);
  return schema;
}

function demand(condition: boolean, reason: Text): asserts condition {
  if (!condition) throw invalid(reason);
}

function present(value: unknown): void {
  demand(value !== undefined && value !== null && value !== '', validationText.required);
}

function shown(value: unknown): string {
  return typeof value === 'object' ? '…' : printable(String(value).slice(0, 40));
}

export function readText(value: unknown, max: number): string {
  if (value === null || value === undefined) return '';
  demand(typeof value === 'string', validationText.notText);
  demand(value.length <= max, validationText.tooLong({ max }));
  // PostgreSQL stores neither NUL nor half of a surrogate pair, so neither engine takes them.
  demand(!/[\0\p{Cs}]/u.test(value), validationText.controlCharacter);
  demand(!hasMarkPile(value), validationText.tooManyMarks({ max: limits.marksPerLetter }));
  return value.trim().normalize('NFC');
}

interface Form {
  readonly test: (value: string) => boolean;
  readonly reason: Text;
  readonly normalise?: (value: string) => string;
}

function readForm(value: unknown, max: number, form: Form | undefined): string {
  const words = readText(value, max);
  if (!form || words === '') return words;
  demand(form.test(words), form.reason);
  return form.normalise?.(words) ?? words;
}

/** Text that must be given. */
export function filled(form?: Form, max: number = limits.lineCharacters): Scalar<string> {
  return scalar({ type: 'string', minLength: 1, maxLength: max }, (value) => {
    const words = readForm(value, max, form);
    present(words);
    return words;
  });
}

/** Text that may be left out, or cleared with `""` or null. */
export function blankable(
  form?: Form,
  max: number = limits.lineCharacters,
): z.ZodMiniOptional<Scalar<string, string | null>> {
  const json = { type: ['string', 'null'], maxLength: max };
  return z.optional(scalar<string, string | null>(json, (value) => readForm(value, max, form)));
}

export function matching(pattern: RegExp, reason: Text): Form {
  return { test: (value) => pattern.test(value), reason };
}

export const forms = {
  email: matching(/^[^\s@<>,;"\p{Cc}]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u, validationText.notEmail),
  phone: matching(/^(?=(\D*\d){6,17}\D*$)\+?[\d\s().-]+$/, validationText.notPhone),
  url: matching(/^(https?:\/\/)?[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+(:\d+)?([/?#]\S*)?$/iu, validationText.notUrl),
  letters: matching(/^[\p{L}\p{M}]+$/u, validationText.notLetters),
  words: matching(/^[\p{L}\p{M} ]+$/u, validationText.notWords),
  name: matching(/^[\p{L}\p{M} '’-]+$/u, validationText.notName),
  color: matching(/^#([0-9a-f]{3}){1,2}$/i, validationText.notColor),
  /** A number or a username: it ends up in file names and mail headers. */
  code: matching(/^\P{Cc}+$/u, validationText.controlCharacter),
  timeZone: { test: isTimeZone, reason: validationText.notTimeZone },
  siren: { test: isSirenOrSiret, reason: validationText.notSiren, normalise: compact },
  /** An IBAN or a BIC. The server checks it, since one that is already stored may be sent back as it is. */
  bankDetail: { ...matching(/[a-z]/i, validationText.noLetter), normalise: compact },
} satisfies Record<string, Form>;

export const line = filled();
export const optionalLine = blankable();
export const longText = filled(undefined, limits.textCharacters);
export const optionalLongText = blankable(undefined, limits.textCharacters);

/** Kept exactly as typed, spaces included. */
export function secret(min = 1): Scalar<string> {
  return scalar({ type: 'string', format: 'password', minLength: min }, (value) => {
    present(value);
    demand(typeof value === 'string', validationText.notText);
    demand(value.length >= min, validationText.tooShort({ min }));
    demand(value.length <= limits.lineCharacters, validationText.tooLong({ max: limits.lineCharacters }));
    return value;
  });
}

export const newPassword = secret(limits.passwordMinCharacters);

export function integer(min: number, max: number): Scalar<number, number | string> {
  return scalar({ type: 'integer', minimum: min, maximum: max }, (value) => {
    present(value);
    const number = typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value;
    const reason = validationText.notInteger({ min, max });
    demand(typeof number === 'number' && Number.isInteger(number) && number >= min && number <= max, reason);
    return number;
  });
}

function decimalWhere(check: (value: Decimal) => void): Scalar<Decimal, number | string> {
  return scalar({ type: ['number', 'string'], format: 'decimal' }, (value) => {
    present(value);
    const numeric = Number.isFinite(value) || (typeof value === 'string' && /^-?\d{1,40}(\.\d{1,40})?$/.test(value));
    demand(numeric, validationText.notNumber({ value: shown(value) }));
    const plain = plainDecimal(String(value));
    demand(decimalsOf(plain) <= limits.decimals, validationText.tooPrecise({ decimals: limits.decimals }));
    const digits = plain.replace(/\D/g, '').replace(/^0+/, '').length;
    demand(digits <= limits.amountDigits, validationText.tooManyDigits({ digits: limits.amountDigits }));
    check(plain);
    return plain;
  });
}

export const decimal = decimalWhere(() => undefined);
export const positive = decimalWhere((value) => demand(exact(value).gt(0), validationText.notPositive));
export const notNegative = decimalWhere((value) => demand(exact(value).gte(0), validationText.negative));

export function upTo(max: number): Scalar<Decimal, number | string> {
  return decimalWhere((value) => {
    demand(exact(value).gte(0), validationText.negative);
    demand(exact(value).lte(max), validationText.above({ max }));
  });
}

/** Yes or no, in any of its spellings: true, 1, "enabled". */
export const flag = scalar<boolean, boolean | number | string>({ type: ['boolean', 'integer', 'string'] }, (value) => {
  demand(typeof value !== 'object', validationText.notFlag);
  return parseFlag(String(value));
});

export function oneOf<const T extends string | number>(choices: readonly T[]): Scalar<T> {
  return scalar({ enum: choices }, (value) => {
    present(value);
    const sent = isRecord(value) ? value.value : value;
    const typed = typeof sent === 'object' ? '' : String(sent).toLowerCase();
    const choice = choices.find((candidate) => String(candidate).toLowerCase() === typed);
    demand(choice !== undefined, validationText.notOneOf({ choices: choices.join(', ') }));
    return choice;
  });
}

/** A number that stands for a state, or its name: `3`, `partialPaid` or `partial-paid`. */
export function coded<const T extends number>(codes: Readonly<Record<string, T>>): Scalar<T> {
  const entries = Object.entries(codes);
  const bare = (name: unknown): string =>
    String(name)
      .toLowerCase()
      .replace(/[-_ ](?=\D)/g, '');
  const choices = entries.map(([name, code]) => `${code} (${name})`).join(', ');
  return scalar({ enum: Object.values(codes), description: choices }, (value) => {
    present(value);
    const sent = isRecord(value) ? value.value : value;
    const typed = typeof sent === 'object' ? '' : bare(sent);
    const entry = entries.find(([name, code]) => typed === bare(name) || typed === String(code));
    demand(entry !== undefined, validationText.notOneOf({ choices }));
    return entry[1];
  });
}

const DATE_NOTE = 'Unix seconds at midnight in the company’s time zone. Also accepted as';

/** Code on both sides sees only calendar days: `wire.ts` converts from and to unix seconds. */
export const day = scalar<Day>({ type: ['integer', 'string'], description: `${DATE_NOTE} YYYY-MM-DD.` }, (value) => {
  present(value);
  const reason = validationText.notDay({ value: shown(value), example: '2026-12-01' });
  demand(typeof value === 'string' && isDay(value), reason);
  return value;
});

export const month = scalar<Month>({ type: ['integer', 'string'], description: `${DATE_NOTE} YYYY-MM.` }, (value) => {
  present(value);
  const typed = typeof value === 'string' && isDay(value) ? value.slice(0, 7) : value;
  demand(typeof typed === 'string' && isMonth(typed), validationText.notMonth({ value: shown(value) }));
  return typed;
});

export type Reference = string | number | { readonly value: string | number };

/** Names a record: its id or uid, its number, code, username or unique name, its whole option, or the record as it was read. */
export const reference = scalar<string, Reference>({ type: ['string', 'integer', 'object'] }, (value) => {
  const key = isRecord(value) ? (value.value ?? value.uid ?? value.id) : value;
  const words = readText(typeof key === 'number' ? String(key) : key, limits.lineCharacters);
  present(words);
  return words;
});

/** May be left out, or cleared with null or `""`. */
export function clearable<T extends z.ZodMiniType>(schema: T): z.ZodMiniOptional<z.ZodMiniNullable<T>> {
  return z.optional(z.nullable(schema));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
