import { fileLimits, tooManyCells } from './file-limits.ts';
import { type Sheet, type SheetCell, type SheetRow, TOP_ROWS } from './sheet.ts';
import type { XmlElement } from './walk-xml.ts';
import { numberCell, plainNumber } from './xlsx-numbers.ts';
import { isCellText, openWorkbook, unescapeCellText, type Workbook } from './xlsx-workbook.ts';
import { damagedWorkbook } from './zip-archive.ts';

/** `A1` is in column 0 and `AA7` in column 26. */
function columnOf(reference: string): number {
  const [letters] = /^[A-Z]{1,3}/.exec(reference) ?? [];
  if (!letters) throw damagedWorkbook();
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function cellOf(
  { attributes }: XmlElement,
  stored: string,
  formula: string | undefined,
  workbook: Workbook,
): SheetCell {
  if (stored.trim() === '')
    return formula === undefined || attributes.t === 'str' ? '' : { shown: `=${formula}`, failed: true };
  switch (attributes.t ?? 'n') {
    case 'n':
      return numberCell(stored, workbook.styles[Number(attributes.s ?? 0)] ?? plainNumber, workbook.epochSerial);
    case 's': {
      const shared = workbook.strings[Number(stored)];
      if (shared === undefined) throw damagedWorkbook();
      return shared;
    }
    case 'b':
      return stored === '0' || stored === 'false' ? 'FALSE' : 'TRUE';
    case 'e':
      return { shown: stored, failed: true };
    default:
      return unescapeCellText(stored);
  }
}

function rowsOf(path: string, workbook: Workbook, countCells: (count: number) => void): SheetRow[] {
  const rows: SheetRow[] = [];
  let cells: SheetCell[] = [];
  let line = 0;
  let column = -1;
  let stored = '';
  let formula: string | undefined;
  workbook.walkPart(path, (element, ancestors) => {
    if (element.name === 'v' || isCellText(element, ancestors)) stored += element.text;
    else if (element.name === 'f') formula = element.text;
    else if (element.name === 'c') {
      column = element.attributes.r ? columnOf(element.attributes.r) : column + 1;
      const cell = cellOf(element, stored, formula, workbook);
      [stored, formula] = ['', undefined];
      if (cell === '') return;
      if (column >= fileLimits.columns) throw tooManyCells();
      while (cells.length < column) cells.push('');
      cells[column] = cell;
    } else if (element.name === 'row' && ancestors.at(-1)?.name === 'sheetData') {
      line = Number(element.attributes.r) || line + 1;
      if (cells.length > 0) rows.push({ line, cells });
      if (rows.length > fileLimits.rows) throw tooManyCells();
      countCells(cells.length);
      [cells, column] = [[], -1];
    }
  });
  return rows;
}

/** Read here and not by a library, because a cell's number format holds its leading zeros and its percent sign. */
export function xlsxSheets(bytes: Uint8Array): Sheet[] {
  const workbook = openWorkbook(bytes);
  let cellCount = 0;
  const countCells = (count: number): void => {
    cellCount += count;
    if (cellCount > fileLimits.cells) throw tooManyCells();
  };
  return workbook.sheets.map(({ name, path }) => {
    const rows = rowsOf(path, workbook, countCells);
    return { name, separator: null, top: rows.slice(0, TOP_ROWS), rows: () => rows };
  });
}
