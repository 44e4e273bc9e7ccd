import { isRecord } from '../../api/core/scalars.ts';
import { refused } from '../../domain/problem.ts';
import type { Field, Values } from './field.ts';
import type { Resource, Stored } from './resource.ts';

/** A record without the lines that the server works out. */
export function typedValues(fields: readonly Field[], record: Values): Values {
  const typed = fields.flatMap((field) => {
    const lines = record[field.name];
    if (field.kind !== 'lines' || !field.isDerived || !Array.isArray(lines)) return [];
    return [[field.name, lines.filter(isRecord).filter((line) => !field.isDerived?.(line))]];
  });
  return { ...record, ...Object.fromEntries(typed) };
}

/** What a duplicate takes from its original: the fields that carry over, and lines without their ids. */
export function duplicateOf(resource: Resource, original: Stored & Values, fields = resource.fields): Values {
  const reason = resource.notCopied?.(original);
  if (reason) throw refused('not-copied', reason);
  return duplicateValues(fields, typedValues(fields, resource.asCopied?.(original) ?? original));
}

function duplicateValues(fields: readonly Field[], original: Values): Values {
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
