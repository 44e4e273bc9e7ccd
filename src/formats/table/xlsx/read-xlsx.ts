import { checkColumnCount, Tally } from '../file-limits.ts';
import { type Sheet, type SheetCell, type SheetRow, TOP_ROWS } from '../sheet.ts';
import { columnOf, detached, isCellText, unescapeCellText, withRun } from './cells.ts';
import { numberCell, plainNumber } from './numbers.ts';
import type { XmlElement } from './walk-xml.ts';
import { openWorkbook, type Workbook, walkPart } from './workbook.ts';
import { damagedWorkbook } from './zip-archive.ts';

function cellOf(
  { attributes }: XmlElement,
  stored: string,
  formula: string | undefined,
  workbook: Workbook,
): SheetCell {
  if (stored.trim() === '')
    return formula === undefined || attributes.t === 'str' ? '' : { shown: detached(`=${formula}`), failed: true };
  switch (attributes.t ?? 'n') {
    case 'n':
      return numberCell(
        detached(stored),
        workbook.styles[Number(attributes.s ?? 0)] ?? plainNumber,
        workbook.epochSerial,
        formula !== undefined,
      );
    case 's': {
      const shared = workbook.strings[Number(stored)];
      if (shared === undefined) throw damagedWorkbook();
      return shared;
    }
    case 'b':
      return stored === '0' || stored === 'false' ? 'FALSE' : 'TRUE';
    case 'e':
      return { shown: detached(stored), failed: true };
    default:
      return unescapeCellText(stored);
  }
}

/** A number such as `1e300` is kept with all its digits. */
function lengthOf(cell: SheetCell): number {
  return typeof cell === 'string' ? cell.length : Math.max(cell.shown.length, cell.number?.length ?? 0);
}

function rowsOf(xml: Buffer, workbook: Workbook, tally: Tally): SheetRow[] {
  const rows: SheetRow[] = [];
  let cells: SheetCell[] = [];
  let line = 0;
  let column = -1;
  let stored = '';
  let formula: string | undefined;
  tally.startSheet();
  walkPart(xml, (element, ancestors) => {
    if (element.name === 'v' || isCellText(element, ancestors)) stored = withRun(stored, element.text);
    else if (element.name === 'f') formula = element.text;
    else if (element.name === 'c') {
      column = element.attributes.r ? columnOf(element.attributes.r) : column + 1;
      const cell = cellOf(element, stored, formula, workbook);
      [stored, formula] = ['', undefined];
      if (cell === '') return;
      tally.addText(lengthOf(cell));
      checkColumnCount(column + 1);
      while (cells.length < column) cells.push('');
      cells[column] = cell;
    } else if (element.name === 'row' && ancestors.at(-1)?.name === 'sheetData') {
      line = Number(element.attributes.r) || line + 1;
      if (cells.length > 0) {
        tally.addRow(cells.length);
        const isHidden = /^(1|true)$/.test(element.attributes.hidden ?? '');
        // A copy has no room to spare.
        rows.push({ line, cells: cells.slice(), ...(isHidden && { isHidden }) });
      }
      [cells, column] = [[], -1];
    }
  });
  return rows;
}

/** Read here and not by a library, because a cell's number format holds its leading zeros and its percent sign. */
export async function xlsxSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const workbook = await openWorkbook(bytes);
  const tally = new Tally();
  return workbook.sheets.map(({ name, xml }) => {
    const rows = rowsOf(xml, workbook, tally);
    return { name, separator: null, top: rows.slice(0, TOP_ROWS), rows: () => rows };
  });
}
