import type { Cell, CellRow } from '../cell.ts';
import { guardFormula } from '../formula-guard.ts';

const BYTE_ORDER_MARK = '\ufeff';

/** Semicolons and tabs are quoted too: a spreadsheet may split on them, and would start a new cell there. */
const needsQuotes = /[",;\t\r\n]|^\s|\s$/;

function csvField(cell: Cell): string {
  if (cell === null) return '';
  if (typeof cell !== 'string') return 'day' in cell ? cell.day : cell.decimal;
  const guarded = guardFormula(cell);
  return needsQuotes.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/** One row with its line break, for output that streams: commas, decimal points and ISO dates in every language. */
export function csvLine(cells: CellRow): string {
  return `${cells.map(csvField).join(',')}\n`;
}

/** A whole file, header row first. Without the byte order mark Excel would not read it as UTF-8. */
export function writeCsv(rows: readonly CellRow[]): Uint8Array {
  return new TextEncoder().encode(BYTE_ORDER_MARK + rows.map(csvLine).join(''));
}
