import type { Columns, ReadOptions } from './columns.ts';
import { checkUnreadColumns } from './doubts.ts';
import { type FoundTable, findTable, type MissingKeys, repeatsHeader } from './find-table.ts';
import { bareName } from './header-names.ts';
import { contentOf, sheetsOf } from './open-sheets.ts';
import { readRows, type Table } from './read-rows.ts';
import { shown } from './sheet.ts';
import { withoutTotals } from './total-rows.ts';
import { checkMeanings, flagIn, meaningIn } from './words.ts';

/** A file must have every required column, and at least one column of any kind. */
function missingKeysOf(columns: Columns): MissingKeys {
  const keys = Object.keys(columns);
  const needs = keys.flatMap((key) => {
    const { required, neededUnless } = columns[key] ?? {};
    return required || neededUnless ? [{ key, anyOf: [key, ...(neededUnless ?? [])] }] : [];
  });
  return (positions) =>
    positions.size === 0 && !needs[0]
      ? keys
      : needs.filter(({ anyOf }) => !anyOf.some((key) => positions.has(key))).map(({ key }) => key);
}

function withoutNamesakes(
  { positions, mapped, rows }: FoundTable,
  columns: Columns,
  options: ReadOptions,
): Map<string, number> {
  return new Map(
    [...positions].filter(([key, position]) => {
      const { isVague, words = {} } = columns[key] ?? {};
      const meaningOf = meaningIn(words, options);
      return !isVague || mapped.has(position) || rows.some(({ cells }) => meaningOf(shown(cells[position])));
    }),
  );
}

function withFlags(table: FoundTable, columns: Columns): FoundTable {
  const { positions, mapped, headers, rows } = table;
  const keyAt = (key: string, position: number): string => {
    const { orFlag } = columns[key] ?? {};
    if (!orFlag?.header.test(bareName(headers[position] ?? '')) || mapped.has(position) || positions.has(orFlag.key))
      return key;
    const said = rows.map(({ cells }) => shown(cells[position])).filter((cell) => cell !== '' && cell !== '0');
    return said.length > 0 && said.every((cell) => flagIn(cell) !== undefined) ? orFlag.key : key;
  };
  return { ...table, positions: new Map([...positions].map(([key, position]) => [keyAt(key, position), position])) };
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
  checkMeanings(columns, options);
  const found = findTable(await sheetsOf(contentOf(bytes)), columns, options.map, missingKeysOf(columns));
  const rows = found.rows.filter((row) => !repeatsHeader(found, row));
  const positions = withoutNamesakes(found, columns, options);
  const table = withFlags(withoutTotals({ ...found, rows, positions }, columns), columns);
  checkUnreadColumns(table, columns, options);
  return readRows(table, columns, options);
}
