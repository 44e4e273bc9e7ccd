import type { Text } from '../../../i18n/text.ts';

export type Figure = string | number | null;

/** The figures of a record that are not what they should be. */
export type Figures = readonly (readonly [name: string, stored: Figure, expected: Figure | Text])[];

export function against(name: string, stored: Figure, expected: Figure): Figures {
  return stored === expected ? [] : [[name, stored, expected]];
}

/** Compares the columns of a row with what they should hold. One that nothing is expected of is left undefined. */
export function columnsAgainst<Stored extends object>(
  row: Stored,
  expected: Partial<Record<keyof Stored, unknown>>,
  prefix = '',
): Figures {
  return (Object.keys(expected) as (keyof Stored & string)[])
    .filter((column) => expected[column] !== undefined && expected[column] !== row[column])
    .map((column) => [prefix + column, row[column] as Figure, expected[column] as Figure]);
}

/** Compares the rows that belong to a record, one by one if there are as many as there should be. */
export function partsAgainst<Stored extends object>(
  table: string,
  rows: readonly Stored[],
  expected: readonly Partial<Record<keyof Stored, unknown>>[],
): Figures {
  if (rows.length !== expected.length) return [[`count(${table})`, rows.length, expected.length]];
  return rows.flatMap((row, index) => columnsAgainst(row, expected[index] ?? {}, `${table}[${index + 1}].`));
}
