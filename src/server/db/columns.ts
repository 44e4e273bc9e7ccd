import type { Generated } from 'kysely';
import type { Text } from '../../i18n/text.ts';

export type Bit = 0 | 1;

/** Has a default, so an insert may leave it out. */
export type Defaulted<T> = Generated<T>;

export function bit(value: boolean): Bit;
export function bit(value: boolean | undefined): Bit | undefined;
export function bit(value: boolean | undefined): Bit | undefined {
  return value === undefined ? undefined : value ? 1 : 0;
}

/** What the write helper keeps on every record. `created` and `updated` are unix seconds. */
export interface Stamped {
  id: Generated<number>;
  version: number;
  created: number;
  updated: number;
  /** The searched columns, folded. */
  search: string;
}

/** A row that is part of a record, such as a line of an invoice. */
export interface Part {
  id: Generated<number>;
  company_id: number;
}

export interface CompanyRecord extends Stamped {
  company_id: number;
}

/** What the write helper and the look-ups know about a table of records. */
export interface RecordRules<Column extends string = string> {
  /** In the singular, for messages. */
  readonly noun: Text;
  /** Joined, they are what an option and the audit log call a record. */
  readonly label: readonly Column[];
  /** What else its search looks in. The label comes first, so sorting by `search` sorts by label. */
  readonly searched?: readonly Column[];
  /** What a person may name it by, besides its id and uid. */
  readonly names?: readonly Column[];
  readonly hasUid?: boolean;
  /** Belongs to the installation, and to no company. */
  readonly shared?: boolean;
  /** The day that a month lock looks at. */
  readonly lockedBy?: Column;
  /** Never written to the audit log. */
  readonly secrets?: readonly Column[];
}

/** A column whose rows keep the record that it names from being deleted, and what those rows are called. */
export type Use = readonly [table: string, column: string, target: string, plural: Text];
