import type { Field, Values } from '../../../src/resources/core/field.ts';
import { visibleFields } from './body.ts';
import { type FieldOf, isBlank, isRequired, recordsOf } from './values.ts';

export const SUBMIT = '(submit)';

/** A place where the focus can stop. The slot of a `lines` field itself adds a line. */
export interface Slot {
  /** As the API names it in an error: `services.0.price`. */
  readonly path: string;
  readonly field: Field;
  readonly line?: { readonly of: FieldOf<'lines'>; readonly index: number };
}

export function slotsOf(fields: readonly Field[], values: Values): Slot[] {
  return visibleFields(fields, values).flatMap((field): Slot[] => {
    if (field.kind !== 'lines') return [{ path: field.name, field }];
    const parts = recordsOf(values[field.name]).flatMap((line, index) =>
      visibleFields(field.fields, { ...values, ...line }).map((part) => ({
        path: `${field.name}.${index}.${part.name}`,
        field: part,
        line: { of: field, index },
      })),
    );
    return [...parts, { path: field.name, field }];
  });
}

function lineAt(values: Values, line: NonNullable<Slot['line']>): Values {
  return recordsOf(values[line.of.name])[line.index] ?? {};
}

export function valueAt(values: Values, { field, line }: Slot): unknown {
  return (line ? lineAt(values, line) : values)[field.name];
}

/** What a field's rules read: the form's values, under those of its own line. */
export function valuesAround(values: Values, { line }: Slot): Values {
  return line ? { ...values, ...lineAt(values, line) } : values;
}

/** Applies `changes` at the slot's own level: the form, or its line. */
export function changedAt(values: Values, { line }: Pick<Slot, 'line'>, changes: Values): Values {
  if (!line) return { ...values, ...changes };
  const lines = recordsOf(values[line.of.name]);
  return { ...values, [line.of.name]: lines.map((held, at) => (at === line.index ? { ...held, ...changes } : held)) };
}

/** The first that is required and still empty. */
export function firstMissing(fields: readonly Field[], values: Values): string | undefined {
  const isMissing = (slot: Slot): boolean =>
    isRequired(slot.field, valuesAround(values, slot)) && isBlank(valueAt(values, slot));
  return slotsOf(fields, values).find(isMissing)?.path;
}
