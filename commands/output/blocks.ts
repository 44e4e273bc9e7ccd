import type { Text } from '../../src/i18n/text.ts';
import type { Fact } from '../../src/resources/core/overview.ts';
import type { Heading, Rows } from './table.ts';

/** A part of a page for a person: labelled values, or a table. */
export type Block = { readonly title?: Text } & (
  | { readonly facts: readonly Fact[] }
  | { readonly columns: readonly Heading[]; readonly rows: Rows }
);
