import type { Generated } from 'kysely';
import type { Text } from '../../i18n/text.ts';
import type { RecordTable } from '../tables.ts';

export type Bit = 0 | 1;

/** Has a default, so an insert may leave it out. */
export type Defaulted<T> = Generated<T>;

/** Text that is blank unless it is given. */
export type Words = Defaulted<string>;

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

/** What a column that names a record does when that record is to be deleted. */
export interface Reference {
  readonly to: RecordTable;
  readonly onDelete: 'refuse';
}

/** The record cannot be deleted, and the refusal counts these rows under their table's `plural`. */
export function keeps(to: RecordTable): Reference {
  return { to, onDelete: 'refuse' };
}

type Column<Row> = keyof Row & string;

/** What any table can say of itself. */
export interface TableRules<Row = Record<string, unknown>> {
  /** Never given: it carries the row's type to `tables.ts`. */
  readonly row?: Row;
  /** Belongs to the installation, and to no company. */
  readonly shared?: boolean;
  /** What a refusal calls its rows. */
  readonly plural?: Text;
  readonly references?: { readonly [C in Column<Row>]?: Reference };
}

/** What the write helper and the look-ups know about a table of records. */
export interface RecordRules<Row = Record<string, unknown>> extends TableRules<Row> {
  /** In the singular, for messages. */
  readonly noun: Text;
  /** Joined, they are what an option and the audit log call a record. */
  readonly label: readonly Column<Row>[];
  /** What else its search looks in. The label comes first, so sorting by `search` sorts by label. */
  readonly searched?: readonly Column<Row>[];
  /** What a person may name it by, besides its id and uid. */
  readonly names?: readonly Column<Row>[];
  readonly hasUid?: boolean;
  /** The day that a month lock looks at. */
  readonly lockedBy?: Column<Row>;
  /** Never written to the audit log. */
  readonly secrets?: readonly Column<Row>[];
}

/** Declares a table whose rows have a life of their own: a version, a search, a line in the audit log. */
export type Records<Row extends Stamped> = RecordRules<Row>;

/** Declares a table whose rows belong to a record, or to a log. */
export type Parts<Row extends Part> = TableRules<Row>;

/** Declares a table that is read before a company is known, and so not through `Store`. */
export type Unscoped<Row> = TableRules<Row> & { readonly shared: true };
