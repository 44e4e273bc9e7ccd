import type { Notice, Option } from '../../api/core/shapes.ts';
import type { Area, EndpointName } from '../../api/index.ts';
import { type Text, verbatim } from '../../i18n/text.ts';
import type { Cell, Choice } from './cell.ts';
import type { Field, Services, Values } from './field.ts';
import type { Link, Overview, Reader, Related } from './overview.ts';

export interface Stored {
  readonly id: number;
  readonly uid?: string;
}

export interface Column<Row> {
  /** The CSV header and the name for `--sort`. Scripts rely on the order of columns: add new ones at the end. */
  readonly key: string;
  readonly label: Text;
  /** The API's `sort_by`, where it can be sorted. */
  readonly sort?: string;
  /** On a narrow terminal 1 always stays, and higher ones drop first. `pipe` is for programs only. */
  readonly priority: 1 | 2 | 3 | 4 | 5 | 'pipe';
  cell(row: Row): Cell;
}

/** Something done to one record, as a key in the console and as `NOUN name ID…`. Its endpoint is sent `{id}`. */
export interface Action<Row> {
  /** The command's verb. */
  readonly name: string;
  readonly key: string;
  readonly label: Text;
  /** For the command's help, where the label says too little. */
  readonly summary?: Text;
  readonly endpoint: EndpointName;
  /** The name under which the record's id is sent, where it is not `id`. */
  readonly idField?: string;
  /** Sent whatever is answered. */
  readonly sends?: Values;
  /** Asked in a dialog, or taken as flags. */
  readonly fields?: readonly Field[];
  readonly variants?: readonly Variant[];
  /** The console asks this first. A command asks only when the action is also `destructive`. */
  readonly confirm?: Text;
  /** Added to the question, for a record on which the action does more than its name says. */
  caution?(row: Row): Text | undefined;
  /** For what issues or mails a document: whom it is for, and how much. The console's question then starts on No. */
  addressee?(row: Row, services: Services): Addressee | Promise<Addressee>;
  /** What is doubtful about doing it to this record. The console shows that before it asks. */
  findings?(row: Row, services: Services): Promise<readonly Notice[]>;
  /** It can issue an invoice, so its command takes `--strict` and `--no-strict`. */
  readonly issues?: boolean;
  /** Its call is strict for several records at once. This is the help of `--strict`, which says otherwise. */
  readonly strictInBulk?: Text;
  readonly destructive?: boolean;
  /** The console's question starts on No, as for a destructive action, though a command asks none. */
  readonly startsOnNo?: boolean;
  /** What is said when it succeeded, unless the answer's notices say that nothing changed. */
  readonly done: Text;
  /** `file`: a download to save. `record`: the same record. Otherwise, the noun of the record or records it makes. */
  readonly answers: 'file' | 'record' | { readonly noun: string; readonly list?: string };
  /** Its command line, after `comptoir`, for the help. */
  readonly example: string;
  /** Why it does not apply to this record, for the console to say at once. The server decides in the end. */
  unavailable?(row: Row): Text | undefined;
  /** Only the whole record tells whether it applies, so a list reads that before it asks anything. */
  readonly needsWhole?: boolean;
  /** It leaves a list's footer to other keys. */
  readonly isRare?: boolean;
  /** What the dialog's fields start with. */
  initial?(row: Row, services: Services): Values | Promise<Values>;
}

export interface Addressee {
  readonly customer: Option;
  /** One for each currency. */
  readonly amounts?: readonly Cell[];
  /** Whose addresses the mail goes to, where there is one. */
  readonly desk?: 'billing' | 'contact';
}

/** For an export, choices that most leave alone: flags, and in the console a key of their own that asks for them. */
export interface Variant {
  readonly key: string;
  readonly label: Text;
  readonly fields: readonly Field[];
  /** What the key sends, in place of asking. */
  readonly preset?: Values;
}

/** All that lists, forms and commands show of a kind of record. */
export interface Resource<Row extends Stored = Stored> {
  /** The command's name. */
  readonly noun: string;
  /** It is listed, read and written through this area's `list`, `get`, `create`, `update` and `delete`. */
  readonly area: Area;
  /** Sent with each of those calls. */
  readonly scope?: Values;
  readonly labels: { readonly one: Text; readonly many: Text; readonly create: Text; readonly edit: Text };
  /** Its list, from the site map. Forms are at `/create`, `/{id}/update` and `/{id}/duplicate` under it, and under each of `recordRoutes`. */
  readonly route: string;
  readonly recordRoutes?: readonly string[];
  readonly columns: readonly Column<Row>[];
  readonly statuses?: readonly Choice[];
  /** Whether the list takes the date and amount ranges. */
  readonly ranges?: boolean;
  /** The list's other filters. */
  readonly filters?: readonly Field[];
  /** Whether its search runs on every key. Otherwise it waits for four characters, or Enter. */
  readonly instantSearch?: boolean;
  /** What its empty list says, where no form fills it. */
  readonly empty?: Text;
  /** A resource with none is read only. */
  readonly fields: readonly Field[];
  readonly actions?: readonly Action<Row>[];
  /** The records that this one names. Like `overview`, it is given the whole record, as `get` answers it. */
  links?(record: Row): Link[];
  overview?(record: Row, reader: Reader): Promise<Overview>;
  /** With it, Enter opens a page at `/{id}/view`: the overview, a tab for each list, and the audit lines of `table`. */
  readonly page?: { readonly table: string; readonly related: readonly Related[] };
  /** The flags of an example `create`, for the help. */
  readonly example: string;
  /** What a record is called in titles and messages. */
  nameOf(row: Row): string;
  /** What a person reads in place of that name, where it is a code. */
  titleOf?(row: Row): Text;
  /** Why the record cannot be edited or deleted, for the console to say at once. */
  locked?(row: Row, verb: 'update' | 'delete'): Text | undefined;
  /** The record as a duplicate takes it, where that is not as it was read. */
  asCopied?(original: Values): Values;
  /** Why it cannot be duplicated. */
  notCopied?(row: Row): Text | undefined;
  /** Values that a new form starts with, when it is opened with some already chosen. */
  complete?(values: Values, services: Services): Promise<Values>;
}

export function endpointOf(resource: Resource, verb: 'list' | 'get' | 'create' | 'update' | 'delete'): EndpointName {
  return `${resource.area}.${verb}` as EndpointName;
}

export function titleOf<Row extends Stored>(resource: Resource<Row>, row: Row): Text {
  return resource.titleOf?.(row) ?? verbatim(resource.nameOf(row));
}

export function keyOf(row: Stored): string | number {
  return row.uid ?? row.id;
}
