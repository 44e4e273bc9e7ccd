import type { Text } from '../../src/i18n/text.ts';
import type { Cell } from '../../src/resources/core/cell.ts';
import type { Heading, Rows } from './table.ts';

export type Fact = readonly [label: Text, value: Cell];

/** A part of a page for a person: labelled values, or a table. */
export type Block = { readonly title?: Text } & (
  | { readonly facts: readonly Fact[] }
  | { readonly columns: readonly Heading[]; readonly rows: Rows }
);

export function tableBlock<Row>(
  title: Text,
  records: readonly Row[],
  columns: readonly (readonly [label: Text, priority: Heading['priority'], cell: (row: Row) => Cell])[],
): Block {
  return {
    title,
    columns: columns.map(([label, priority]) => ({ key: label.en, label, priority })),
    rows: records.map((record) => columns.map(([, , cell]) => cell(record))),
  };
}
