import * as z from 'zod/mini';
import { oneLine } from '../../domain/plain-text.ts';
import { invalidField, invalidFields } from '../../domain/problem.ts';
import { validationText } from '../../i18n/core/validation.ts';
import type { Text } from '../../i18n/text.ts';
import type { Endpoint } from './endpoint.ts';
import { isRecord } from './scalars.ts';
import { blanksAsNull, elementOf, shapeOf, unwrap, withoutReadOnly } from './wire.ts';

const MAX_REPORTED_FIELDS = 50;
/** Far more than any record has, so an object that is cut to this still has enough unknown ones to be refused for. */
const MOST_KEYS = 200;

function reasonFor(issue: z.core.$ZodIssue): Text {
  if (issue.code === 'custom' && issue.params?.reason) return issue.params.reason;
  if (issue.code === 'too_big') return validationText.tooMany({ max: Number(issue.maximum) });
  if (issue.code === 'too_small' || issue.input === undefined || issue.input === null) return validationText.required;
  if (issue.code !== 'invalid_type') return validationText.invalid;
  return issue.expected === 'array' ? validationText.notList : validationText.notObject;
}

/** The normalised value, or a `Problem` with the reason for each field. */
export function parse<Schema extends z.ZodMiniType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = z.safeParse(schema, value, { reportInput: true });
  if (result.success) return result.data;
  const reasons = result.error.issues
    .slice(0, MAX_REPORTED_FIELDS)
    .flatMap((issue): [PropertyKey[], Text][] =>
      issue.code === 'unrecognized_keys'
        ? issue.keys
            .slice(0, MAX_REPORTED_FIELDS)
            .map((key) => [[...issue.path, oneLine(key.slice(0, 60))], validationText.unknownField])
        : [[issue.path, reasonFor(issue)]],
    );
  const errors = new Map<string, Text>();
  for (const [path, reason] of reasons.slice(0, MAX_REPORTED_FIELDS)) {
    const field = path.join('.') || 'body';
    if (!errors.has(field)) errors.set(field, reason);
  }
  throw invalidFields(Object.fromEntries(errors));
}

/** The most elements that a list takes. */
export function mostElementsOf(schema: z.core.$ZodType): number | undefined {
  const checks = (unwrap(schema)._zod.def.checks ?? []) as z.core.$ZodChecks[];
  for (const { _zod } of checks) if (_zod.def.check === 'max_length') return _zod.def.maximum;
  return undefined;
}

/**
 * Zod checks a list's length only after every element, and each step copies every key. So a list that is too long is
 * refused here, and an object loses the keys after those that a refusal could name.
 */
function bounded(schema: z.core.$ZodType, value: unknown, path: readonly (string | number)[]): unknown {
  const element = elementOf(schema);
  if (element && Array.isArray(value)) {
    const max = mostElementsOf(schema) ?? value.length;
    if (value.length > max) throw invalidField(path.join('.'), validationText.tooMany({ max }));
    return value.map((item, index) => bounded(element, item, [...path, index]));
  }
  const shape = shapeOf(schema);
  if (!shape || !isRecord(value)) return value;
  const keys = Object.keys(value).filter((key, index) => index < MOST_KEYS || Object.hasOwn(shape, key));
  return Object.fromEntries(
    keys.map((key) => {
      const field = Object.hasOwn(shape, key) ? shape[key] : undefined;
      return [key, field ? bounded(field, value[key], [...path, key]) : value[key]];
    }),
  );
}

/** What a form checks before it sends, and the server again when it receives. */
export function parseInput(endpoint: Endpoint, given: unknown): Record<string, unknown> {
  const input = bounded(endpoint.input, given, []);
  const taken = withoutReadOnly(endpoint.input, endpoint.output, input);
  const sent = endpoint.takesNoRecord && isRecord(input) && isRecord(taken) ? { ...input, ...taken } : taken;
  return parse(endpoint.input, blanksAsNull(endpoint.input, sent));
}

/** A check on a list that gives a reason of its own when the list is empty. */
export function notEmpty(reason: Text): z.core.$ZodCheck<unknown[]> {
  return z.refine((items: unknown[]) => items.length > 0, { params: { reason } });
}
