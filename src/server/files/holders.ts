import type { Readers } from '../db/columns.ts';
import type { Columns } from '../db/rows.ts';
import { allTables, type PartTable, type RecordTable, tableRules } from '../tables.ts';

interface FileColumn {
  readonly table: RecordTable | PartTable;
  readonly column: string;
  readonly readers: Readers<Columns>;
}

/** Every column that can name an upload, as the tables declare them. */
export const fileColumns = allTables.flatMap((table) =>
  Object.entries(tableRules[table].files ?? {}).map(([column, readers]) => ({ table, column, readers })),
) as readonly FileColumn[];
