import { tableNoticeText } from '../../i18n/table-files.ts';
import type { Columns, ReadOptions } from './columns.ts';
import { type FoundTable, findTable, type MissingKeys } from './find-table.ts';
import { bareName } from './match-headers.ts';
import { contentOf, sheetsOf } from './open-sheets.ts';
import { readRows, type Table } from './read-rows.ts';
import { shown } from './sheet.ts';

/** A file must have every required column, and at least one column of any kind. */
function missingKeysOf(columns: Columns): MissingKeys {
  const keys = Object.keys(columns);
  const required = keys.filter((key) => columns[key]?.required);
  return (positions) => (positions.size === 0 && !required[0] ? keys : required.filter((key) => !positions.has(key)));
}

/** A last row that says `Total` and holds nothing but sums. A customer of that name has other cells, or no sum. */
function withoutTotalRow(table: FoundTable, columns: Columns): FoundTable {
  const last = table.rows.at(-1);
  const labelAt = last?.cells.findIndex(Boolean) ?? 0;
  if (!last || !/^(grand)?(totals?|totaux)(general)?$/.test(bareName(shown(last.cells[labelAt])))) return table;
  const others = [...table.positions].filter(([, position]) => position !== labelAt && last.cells[position]);
  if (others.length === 0 || others.some(([key]) => columns[key]?.kind !== 'decimal')) return table;
  const notice = { code: 'total-row', message: tableNoticeText.totalRow({ line: last.line }) };
  return { ...table, rows: table.rows.slice(0, -1), notices: [...table.notices, notice] };
}

/**
 * Reads the wanted columns from a CSV, TSV or xlsx file. A file that cannot be read at all throws a `Problem`; bad
 * cells are returned, so that the caller can add its own and refuse them together with `badCells`.
 */
export function readTable<const C extends Columns>(bytes: Uint8Array, columns: C, options: ReadOptions = {}): Table<C> {
  const table = findTable(sheetsOf(contentOf(bytes)), columns, options.map, missingKeysOf(columns));
  return readRows(withoutTotalRow(table, columns), columns, options);
}
