import { auditFieldText } from '../../../i18n/admin/audit-fields.ts';
import type { Text } from '../../../i18n/text.ts';
import { type RecordTable, type Tables, tableRules } from '../../tables.ts';

/** A field that is named after a table holds parts: they go by their plural, and bring their columns' labels. */
function labelsOf(table: RecordTable, field: string): (readonly [name: string, label: Text | undefined])[] {
  if (!Object.hasOwn(tableRules, field)) return [[field, tableRules[table].labels?.[field]]];
  const { plural, labels = {} } = tableRules[field as keyof Tables];
  return [[field, plural], ...Object.entries(labels)];
}

/** The labels that tables give to those of an entry's fields that every client does not know already. */
export function ownLabels(table: RecordTable, fields: readonly string[]): (readonly [name: string, label: Text])[] {
  return fields
    .flatMap((field) => labelsOf(table, field))
    .flatMap(([name, label]) => (label && !Object.hasOwn(auditFieldText, name) ? [[name, label] as const] : []));
}
