import { tableNoticeText } from '../../i18n/files/tables.ts';
import type { Columns, FileNotice, ReadOptions } from './columns.ts';
import { columnName, type FoundTable, findTable, type MissingKeys } from './find-table.ts';
import { bareName } from './match-headers.ts';
import { currencyMarks } from './number-spellings.ts';
import { contentOf, sheetsOf } from './open-sheets.ts';
import { readRows, type Table } from './read-rows.ts';
import { excerpt, shown } from './sheet.ts';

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

/** The sign on an amount, or in its header, does not choose its currency, so `$100` could be booked as 100 euros. */
function foreignSignNotices(table: FoundTable, columns: Columns, { currency }: ReadOptions): FileNotice[] {
  if (!currency) return [];
  const isForeign = (mark: string): boolean =>
    !currency.symbol.includes(mark) && !currency.code.startsWith(mark.slice(0, 3).toUpperCase());
  const unnamed = table.rows.filter(({ cells }) => !cells[table.positions.get('currency') ?? -1]);
  return [...table.positions].flatMap(([key, position]) => {
    if (columns[key]?.kind !== 'decimal') return [];
    const isWhollyForeign = currencyMarks(columnName(table, position)).some(isForeign);
    const row = unnamed.find(({ cells }) => {
      const written = shown(cells[position]);
      return (isWhollyForeign && written !== '') || currencyMarks(written).some(isForeign);
    });
    if (!row) return [];
    const where = { column: columnName(table, position), line: row.line, value: excerpt(shown(row.cells[position])) };
    return [{ code: 'foreign-sign', message: tableNoticeText.foreignSign(where) }];
  });
}

/**
 * Reads the wanted columns from a CSV, TSV or xlsx file. A file that cannot be read at all throws a `Problem`; bad
 * cells, unless there are too many, are returned, so that the caller can add its own and refuse them with `badCells`.
 */
export async function readTable<const C extends Columns>(
  bytes: Uint8Array,
  columns: C,
  options: ReadOptions = {},
): Promise<Table<C>> {
  const found = findTable(await sheetsOf(contentOf(bytes)), columns, options.map, missingKeysOf(columns));
  const table = withoutTotalRow(found, columns);
  const notices = [...table.notices, ...foreignSignNotices(table, columns, options)];
  return readRows({ ...table, notices }, columns, options);
}
