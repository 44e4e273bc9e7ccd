import type { Globals } from '../../src/api/areas/people/session.ts';
import { oneLine, printable } from '../../src/domain/plain-text.ts';
import type { Cell as SheetCell } from '../../src/formats/table/cell.ts';
import { programText } from '../../src/i18n/command-line/program.ts';
import { verbText } from '../../src/i18n/command-line/verbs.ts';
import type { Text } from '../../src/i18n/text.ts';
import { type Cell, plainCell } from '../../src/resources/core/cell.ts';
import type { Column } from '../../src/resources/core/resource.ts';
import { sheetCell } from '../../src/resources/core/sheet-cell.ts';
import type { Context } from '../core/context.ts';
import { wrongUsage } from '../core/failure.ts';
import type { Flag, Flags } from '../core/flags.ts';
import { jsonFlag } from './json.ts';

export type Heading = Pick<Column<unknown>, 'key' | 'label' | 'priority'>;
export type Rows = readonly (readonly Cell[])[];

export interface Table {
  /** Names the sheet of a workbook. */
  readonly title: Text;
  readonly columns: readonly Heading[];
  /** All of them, or a page at a time so that memory stays flat. */
  readonly rows: Rows | AsyncIterable<Rows>;
}

export type Format = 'terminal' | 'tsv' | 'csv' | 'xlsx' | 'json';

export const csvFlag: Flag = { name: 'csv', help: verbText.csvHelp };
export const formatFlags: readonly Flag[] = [
  jsonFlag,
  csvFlag,
  { name: 'xlsx', value: 'FILE', help: verbText.xlsxHelp },
];

export function formatOf({ streams }: Context, flags: Flags): Format {
  const [one, other] = (['json', 'csv', 'xlsx'] as const).filter((name) => flags.has(name));
  if (other) throw wrongUsage(programText.exclusive({ one: `--${one}`, other: `--${other}` }));
  return one ?? (streams.terminal ? 'terminal' : 'tsv');
}

export function rowsOf<Row>(columns: readonly Column<Row>[], records: readonly Row[]): Rows {
  return records.map((record) => columns.map((column) => column.cell(record)));
}

function pagesOf({ rows }: Table): Iterable<Rows> | AsyncIterable<Rows> {
  return Symbol.asyncIterator in rows ? rows : [rows];
}

async function saveWorkbook(context: Context, table: Table, path: string): Promise<void> {
  const globals = await context.globals();
  const sheet: SheetCell[][] = [table.columns.map((column) => column.key)];
  for await (const page of pagesOf(table))
    for (const row of page) sheet.push(row.map((value) => sheetCell(value, globals)));
  const { writeXlsx } = await import('../../src/formats/table/xlsx/write-xlsx.ts');
  const { saveFile } = await import('../../src/client/files.ts');
  context.print(await saveFile(path, await writeXlsx(sheet, context.t(table.title))));
}

function tsvLine(row: readonly Cell[], globals: Globals): string {
  const fields = row.map((value) => {
    const plain = plainCell(value, globals);
    // An amount holds no control character, and a report has thousands.
    return typeof value === 'object' && value?.kind === 'money' ? plain : oneLine(plain);
  });
  return `${fields.join('\t')}\n`;
}

/** How each page is written. The first one brings the header, so a list that fails prints nothing. */
async function pageWriter(context: Context, format: Format, table: Table): Promise<(page: Rows) => string> {
  const formats = await context.formats();
  const { globals } = formats;
  const { terminal } = context.streams;
  if (format === 'terminal' && terminal) {
    const { drawTable } = await import('./draw-table.ts');
    return (page) => (page.length > 0 ? `${drawTable(table.columns, page, formats, terminal)}\n` : '');
  }
  if (format !== 'csv') return (page) => page.map((row) => tsvLine(row, globals)).join('');
  const { csvLine } = await import('../../src/formats/table/csv/write-csv.ts');
  const header = [csvLine(table.columns.map((column) => column.key))];
  const line = (row: readonly Cell[]): string => csvLine(row.map((value) => sheetCell(value, globals)));
  return (page) => printable([...header.splice(0), ...page.map(line)].join(''));
}

/** Whether a table is for a person's eyes, and so need not keep the columns that scripts rely on. */
export function isDrawn(context: Context, flags: Flags): boolean {
  return formatOf(context, flags) === 'terminal';
}

/** Prints rows in the format that `formatFlags` or the terminal ask for. `--json` is the caller's: see json.ts. */
export async function printTable(context: Context, flags: Flags, table: Table): Promise<void> {
  const format = formatOf(context, flags);
  if (format === 'xlsx') return saveWorkbook(context, table, flags.text('xlsx') ?? '');
  const { streams } = context;
  const write = await pageWriter(context, format, table);
  for await (const page of pagesOf(table)) {
    streams.write(write(page));
    await streams.flush();
    if (streams.isClosed) return;
  }
}
