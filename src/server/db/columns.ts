import type { Generated, Selectable } from 'kysely';
import type { EndpointName } from '../../api/index.ts';
import type { CommonField } from '../../i18n/admin/audit-fields.ts';
import type { Text } from '../../i18n/text.ts';
import type { Context } from '../core/context.ts';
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

/** A foreign key, and what becomes of its row when the record that it names is to be deleted. */
export interface Reference {
  readonly to: RecordTable;
  readonly onDelete: 'refuse' | 'cascade' | 'set null' | 'unchecked';
}

/** The record cannot be deleted, and the refusal counts these rows under their table's `plural`. */
export function keeps(to: RecordTable): Reference {
  return { to, onDelete: 'refuse' };
}

/** The row is deleted with the record. */
export function goesWith(to: RecordTable): Reference {
  return { to, onDelete: 'cascade' };
}

/** The column is emptied when the record is deleted. */
export function clearedWith(to: RecordTable): Reference {
  return { to, onDelete: 'set null' };
}

/** No deletion gets as far as this key, for a reason to give beside it. One that did would fail as a bug. */
export function unchecked(to: RecordTable): Reference {
  return { to, onDelete: 'unchecked' };
}

/** Who did it, or whose it is. A user's row is never deleted, and a superadmin's may be in another company. */
export const byUser: Reference = unchecked('users');

/** Who may open a file that a row holds: every colleague, those who may make a call, or those that a function admits. */
export type Readers<Row> = 'colleagues' | EndpointName | ((row: Row, context: Context) => boolean | Promise<boolean>);

type Column<Row> = keyof Row & string;

/** What any table can say of itself. `test/server/db/declarations.test.ts` holds it against the real schema. */
export interface TableRules<Row = Record<string, unknown>> {
  /** Never given: it carries the row's type to `tables.ts`. */
  readonly row?: Row;
  /** Belongs to the installation, and to no company. */
  readonly shared?: boolean;
  /** What a refusal calls its rows. */
  readonly plural?: Text;
  /** Each foreign key, but those to the company and to uploads. */
  readonly references?: { readonly [C in Column<Row>]?: Reference };
  /** Each column that names an upload. An upload that none names is removed. */
  readonly files?: { readonly [C in Column<Row>]?: Readers<Selectable<Row>> };
  /**
   * The currencies of its amounts, which a row keeps from being redefined: the company's default, or the one that a
   * reference leads to. A reference to another table with amounts leads to the first currency of that one.
   */
  readonly amountsIn?: readonly (Column<Row> | 'default')[];
  /** A row with nothing in this column has no amount of its own. */
  readonly emptyIfZero?: Column<Row>;
  /** Its writes leave no line in the audit log, so it needs no labels and `db check` has nothing to compare it with. */
  readonly unlogged?: true;
  /** What the audit log calls the columns that `audit-fields.ts` does not know. */
  readonly labels?: { readonly [C in Column<Row>]?: Text };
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
  /** A row in which this column is set is passed over when another has the same name. */
  readonly givesWay?: Column<Row>;
  readonly hasUid?: boolean;
  /** `Store` keeps its number of rows, which are too many to count for each page. A migration gives the first tally. */
  readonly isTallied?: true;
  /** The day that a month lock looks at. */
  readonly lockedBy?: Column<Row>;
  /** The columns that no entry reads, and that the lock therefore leaves free. */
  readonly outsideLock?: readonly Column<Row>[];
  /** Never written to the audit log. */
  readonly secrets?: readonly Column<Row>[];
  /** What `store.derive` writes, which leaves no line in the audit log. `db check` must work these out otherwise. */
  readonly derived?: readonly Column<Row>[];
  /** The columns that `db check` compares with the audit log, if not all. False for a table outside the books. */
  readonly checked?: readonly Column<Row>[] | false;
  /** A company that holds any of its rows, or up to so many, is still unused and can be deleted with them. */
  readonly disposable?: true | number;
}

type Unknown<Row> = Exclude<keyof Row, CommonField | keyof CompanyRecord | 'uid'>;

/** Makes it a type error for a column to reach the audit log with no label. */
type Labelled<Row> = [Unknown<Row>] extends [never]
  ? unknown
  : { readonly labels: Record<Unknown<Row>, Text> } | { readonly unlogged: true };

/** Declares a table whose rows have a life of their own: a version, a search, a line in the audit log. */
export type Records<Row extends Stamped> = RecordRules<Row> & Labelled<Row>;

/** Declares a table whose rows belong to a record, or to a log. */
export type Parts<Row extends Part> = TableRules<Row> & Labelled<Row>;

/** Declares a table that is read before a company is known, and so not through `Store`. */
export type Unscoped<Row> = TableRules<Row> & { readonly shared: true };
