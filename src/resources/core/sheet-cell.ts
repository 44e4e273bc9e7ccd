import type { Globals } from '../../api/areas/people/session.ts';
import type { Cell as SheetCell } from '../../formats/table/cell.ts';
import { type Cell, isFigure, plainCell } from './cell.ts';

/** For a CSV file or a workbook. */
export function sheetCell(value: Cell, globals: Globals): SheetCell {
  if (value === null || typeof value === 'string') return value;
  const plain = plainCell(value, globals);
  if (isFigure(value)) return { decimal: plain };
  return value.kind === 'day' || value.kind === 'instant' ? { day: plain } : plain;
}
