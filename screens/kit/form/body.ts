import { isDeepStrictEqual } from 'node:util';
import { decimal } from '../../../src/domain/money.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import { type FieldOf, holdsWords, isBlank, isOn, keyOfOption, recordsOf, Unreadable } from './values.ts';

function lineBody(field: FieldOf<'lines'>, line: Values): Values {
  const sent = field.fields.map((part) => [part.name, sendable(part, line[part.name])]);
  return { ...line, ...Object.fromEntries(sent) };
}

/** A field's value as the API takes it, spelled one way so that equal values compare equal. */
function sendable(field: Field, value: unknown): unknown {
  if (value instanceof Unreadable) return value;
  if (field.kind === 'switch') return isOn(value);
  if (field.kind === 'lines') return recordsOf(value).map((line) => lineBody(field, line));
  if (field.kind === 'attachments') return recordsOf(value).map((file) => file.name);
  if (isBlank(value)) return holdsWords(field) ? '' : null;
  return typeof value === 'number' && ['decimal', 'integer'].includes(field.kind) ? decimal(value) : keyOfOption(value);
}

function idsOf(value: unknown): unknown[] {
  return recordsOf(value).flatMap(({ id }) => (id === undefined ? [] : [id]));
}

export function visibleFields(fields: readonly Field[], values: Values): Field[] {
  return fields.filter((field) => field.visible?.(values) ?? true);
}

/** What a new record is sent: every field that is shown and filled. */
export function filledBody(fields: readonly Field[], values: Values): Values {
  const sent = visibleFields(fields, values).map((field) => [field.name, sendable(field, values[field.name])] as const);
  return Object.fromEntries(sent.filter(([, value]) => !isBlank(value)));
}

/** What an update is sent: only what differs from `original`. */
export function changedBody(fields: readonly Field[], values: Values, original: Values): Values {
  const body: Record<string, unknown> = {};
  for (const field of visibleFields(fields, values)) {
    const { name } = field;
    const value = sendable(field, values[name]);
    const follows = field.sentWith !== undefined && field.sentWith in body;
    if (!follows && isDeepStrictEqual(value, sendable(field, original[name]))) continue;
    body[name] = value;
    if (!('deletions' in field) || !field.deletions) continue;
    const kept = idsOf(values[name]);
    body[field.deletions] = idsOf(original[name]).filter((id) => !kept.includes(id));
    if (field.kind === 'attachments') {
      body[name] = sendable(
        field,
        recordsOf(values[name]).filter((file) => file.id === undefined),
      );
    }
  }
  return body;
}
