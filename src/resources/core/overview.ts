import type { Trend } from '../../api/areas/books/figures.ts';
import type { CurrencyTotal, Option } from '../../api/core/shapes.ts';
import type { Text } from '../../i18n/text.ts';
import { type Cell, cell, type Formats, type Tone } from './cell.ts';
import type { Services, Values } from './field.ts';

type Priority = 1 | 2 | 3 | 4 | 5;

export type Fact = readonly [label: Text, value: Cell];
export type TableColumn<Row> = readonly [label: Text, priority: Priority, cell: (row: Row) => Cell];

export interface PageTable {
  readonly title: Text;
  readonly columns: readonly { readonly key: string; readonly label: Text; readonly priority: Priority }[];
  readonly rows: Cell[][];
}

export interface Figure {
  readonly label: Text;
  /** One for each currency. With none it is left out. */
  readonly values: readonly Cell[];
  readonly tone?: Tone | undefined;
  /** Twelve months of it. */
  readonly trend?: readonly number[];
}

/** What a record's page and its preview say of it. `NOUN view` prints the same figures. */
export interface Overview {
  /** Its name first, then its status and whom it is for. */
  readonly heading: readonly Cell[];
  readonly facts: readonly Fact[];
  readonly figures: readonly Figure[];
  readonly tables?: readonly PageTable[];
  /** What is doubtful about it, shown first. */
  readonly warnings?: readonly string[];
  readonly notes?: readonly string[];
}

export type Reader = Services & Formats;

/** A tab of a record's page: another resource's list, narrowed to that record. */
export interface Related {
  readonly noun: string;
  /** The list's filter that takes the record, which is also the field that a new one starts with. */
  readonly by: string;
  readonly with?: Values;
}

/** A record that another one names. */
export interface Link {
  readonly noun: string;
  readonly option: Option;
  /** Where that says more than the record's kind. */
  readonly label?: Text;
  /** Where that is not the record's own screen. */
  readonly route?: string;
}

export function linksTo(noun: string, ...options: readonly (Option | null)[]): Link[] {
  return [
    ...new Map(options.flatMap((option) => (option ? [[option.value, { noun, option }] as const] : []))).values(),
  ];
}

export function tableOf<Row>(title: Text, rows: readonly Row[], columns: readonly TableColumn<Row>[]): PageTable {
  return {
    title,
    columns: columns.map(([label, priority]) => ({ key: label.en, label, priority })),
    rows: rows.map((row) => columns.map(([, , cellOf]) => cellOf(row))),
  };
}

export function figure(label: Text, value: Cell): Figure {
  return { label, values: value === null ? [] : [value] };
}

export function totalsFigure(label: Text, totals: readonly CurrencyTotal[], tone?: Tone): Figure {
  return { label, tone, values: totals.map(({ amount, currency }) => cell.money(amount, currency)) };
}

export function trendFigure(label: Text, { total, currency, amounts }: Trend): Figure {
  return { label, values: [cell.money(total, currency)], trend: amounts };
}
