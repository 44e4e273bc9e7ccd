import { tableFileText, tableNoticeText } from '../../i18n/files/tables.ts';
import { type CellError, stopAtManyErrors } from './cell-errors.ts';
import { columnReaders } from './column-readers.ts';
import type { Columns, FileNotice, ReadOptions } from './columns.ts';
import type { FoundTable } from './find-table.ts';
import { unitsImplied } from './implied-units.ts';
import { excerpt, type SheetRow } from './sheet.ts';

type ValueOf<Kind> = Kind extends 'flag' ? boolean : string;

/** A decimal is a `Decimal`, a day a `Day` and a month a `Month`. An empty cell is left out. */
export type Values<C extends Columns> = { readonly [Key in keyof C]?: ValueOf<C[Key]['kind']> } & {
  readonly [Key in keyof C as C[Key] extends { required: true } ? Key : never]: ValueOf<C[Key]['kind']>;
};

export interface TableRow<C extends Columns> {
  readonly line: number;
  readonly values: Values<C>;
}

export interface Table<C extends Columns> {
  /** The rows that have no bad cell. */
  readonly rows: readonly TableRow<C>[];
  readonly errors: readonly CellError[];
  /** The file's own name for each column that it has. */
  readonly headers: Readonly<Partial<Record<keyof C, string>>>;
  /** The columns that `--map` chose. */
  readonly mapped: ReadonlySet<keyof C>;
  readonly ignoredHeaders: readonly string[];
  readonly notices: readonly FileNotice[];
}

/** In a text file, an unquoted separator shifts every cell after it; the row then sticks out past the others. */
function overflowTest({ separator, headers, rows }: FoundTable): (row: SheetRow) => boolean {
  if (separator === null || headers.length === 0) return () => false;
  const named = headers.findLastIndex(Boolean) + 1;
  const widths = rows.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const usualWidth = widths[Math.floor((widths.length - 1) / 2)] ?? 0;
  return ({ cells }) =>
    cells.length > headers.length && (cells.length > usualWidth || cells.slice(named).some(Boolean));
}

function shortRowNotices({ separator, positions, rows }: FoundTable): FileNotice[] {
  const lastPosition = Math.max(...positions.values());
  const short = separator === null ? [] : rows.filter(({ cells }) => cells.length <= lastPosition);
  if (!short[0]) return [];
  return [{ code: 'short-rows', message: tableNoticeText.shortRows({ count: short.length, line: short[0].line }) }];
}

function hiddenRowNotices({ rows }: FoundTable): FileNotice[] {
  const hidden = rows.filter(({ isHidden }) => isHidden);
  if (!hidden[0]) return [];
  return [{ code: 'hidden-rows', message: tableNoticeText.hiddenRows({ count: hidden.length, line: hidden[0].line }) }];
}

export function readRows<C extends Columns>(table: FoundTable, columns: C, options: ReadOptions): Table<C> {
  const readers = columnReaders(table, columns, options);
  const overflows = overflowTest(table);
  const imply = unitsImplied(table, columns, options);
  const rows: TableRow<C>[] = [];
  const errors: CellError[] = [];
  for (const row of table.rows) {
    stopAtManyErrors(errors);
    const { line, cells } = row;
    if (overflows(row)) {
      errors.push({ line, column: `#${cells.length}`, reason: tableFileText.extraCells });
      continue;
    }
    const errorsBefore = errors.length;
    const values: Record<string, string | boolean> = {};
    for (const { key, name, position, read } of readers) {
      const outcome = read(cells[position]);
      if (typeof outcome === 'object') errors.push({ line, column: name, reason: outcome });
      else if (outcome !== undefined) values[key] = outcome;
    }
    const clash = imply(cells, values);
    if (clash) errors.push({ line, ...clash });
    if (errors.length === errorsBefore) rows.push({ line, values: values as Values<C> });
  }
  const used = new Set(table.positions.values());
  return {
    rows,
    errors,
    headers: Object.fromEntries(readers.map(({ key, name }) => [key, name])) as Table<C>['headers'],
    mapped: new Set(readers.filter(({ position }) => table.mapped.has(position)).map(({ key }) => key)),
    ignoredHeaders: table.headers.filter((header, position) => header && !used.has(position)).map(excerpt),
    notices: [
      ...table.notices,
      ...shortRowNotices(table),
      ...hiddenRowNotices(table),
      ...readers.flatMap(({ notice }) => notice ?? []),
    ],
  };
}
