import writeXlsxFile, { type CellObject } from 'write-excel-file/universal';
import type { Decimal } from '../../../domain/money.ts';
import type { Cell, CellRow } from '../cell.ts';

const SPREADSHEET_DIGITS = 15;
const SHEET_NAME_CHARACTERS = 31;
const ROWS_MEASURED = 200;
const width = { least: 10, most: 60 } as const;

// biome-ignore lint/suspicious/noControlCharactersInRegex: XML cannot hold them, so they are written as `_x001B_`.
const needsEscape = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\ufffe\uffff]|_(?=x[0-9a-fA-F]{4})/g;

function textCell(words: string): CellObject {
  const value = words.replace(needsEscape, (found) => `_x${found.charCodeAt(0).toString(16).padStart(4, '0')}_`);
  return { type: String, value, format: '@' };
}

/** A figure that a spreadsheet would round is written as text, so that no digit is lost. */
function numberCell(figure: Decimal): CellObject {
  if (figure.replace(/\D/g, '').replace(/^0+|0+$/g, '').length > SPREADSHEET_DIGITS) return textCell(figure);
  const decimals = figure.split('.')[1]?.length ?? 0;
  return { type: Number, value: Number(figure), format: decimals > 0 ? `#,##0.${'0'.repeat(decimals)}` : '0' };
}

function sheetCell(cell: Cell): CellObject | null {
  if (cell === null || cell === '') return null;
  if (typeof cell === 'string') return textCell(cell);
  if ('decimal' in cell) return numberCell(cell.decimal);
  return { type: Date, value: new Date(`${cell.day}T00:00:00Z`), format: 'yyyy-mm-dd' };
}

function shownLength(cell: Cell | undefined): number {
  if (!cell) return 0;
  if (typeof cell === 'string') return cell.length;
  return 'day' in cell ? cell.day.length : Math.ceil((cell.decimal.length * 4) / 3);
}

function columnWidths(rows: readonly CellRow[]): { width: number }[] {
  const measured = rows.slice(0, ROWS_MEASURED);
  return (rows[0] ?? []).map((_, index) => ({
    width: Math.min(width.most, Math.max(width.least, ...measured.map((row) => shownLength(row[index]))) + 2),
  }));
}

function allowedSheetName(name: string): string {
  const allowed = name.replace(/[[\]/\\:*?'"<>&\p{Cc}]/gu, ' ').trim();
  return allowed.slice(0, SHEET_NAME_CHARACTERS) || 'Comptoir';
}

/** A workbook of one sheet. The first row is the header: it is bold, and stays in view. */
export async function writeXlsx(rows: readonly CellRow[], sheetName: string): Promise<Uint8Array> {
  const cells = rows.map((row, index) =>
    row.map((cell) => (index === 0 ? { ...sheetCell(cell), fontWeight: 'bold' as const } : sheetCell(cell))),
  );
  const options = { sheet: allowedSheetName(sheetName), columns: columnWidths(rows), stickyRowsCount: 1 };
  const workbook = await writeXlsxFile(cells, options).toBlob();
  return new Uint8Array(await workbook.arrayBuffer());
}
