import { isRecord } from '../../api/core/scalars.ts';
import type { Field, Values } from './field.ts';

/** What a duplicate takes from its original: the fields that carry over, and lines without their ids. */
export function duplicateValues(fields: readonly Field[], original: Values): Values {
  const copied = fields.flatMap((field): [string, unknown][] => {
    const value = original[field.name];
    const startsAnew = typeof field.notDuplicated === 'function' ? field.notDuplicated(original) : field.notDuplicated;
    if (startsAnew || field.kind === 'password' || value === undefined || value === null) return [];
    if (field.kind !== 'lines' || !Array.isArray(value)) return [[field.name, value]];
    return [[field.name, value.filter(isRecord).map((line) => duplicateLine(field.fields, line))]];
  });
  return Object.fromEntries(copied);
}

/** A line keeps its lack of a tax and its unit, which a new line would take from the defaults. */
function duplicateLine(fields: readonly Field[], line: Values): Values {
  const cleared = fields.filter((field) => line[field.name] === null).map((field) => [field.name, null]);
  const unit = line.unit === undefined ? {} : { unit: line.unit };
  return { ...unit, ...Object.fromEntries(cleared), ...duplicateValues(fields, line) };
}
