import { createHash } from 'node:crypto';
import { bareName } from '../../table/header-names.ts';
import { type Sheet, shown } from '../../table/sheet.ts';
import { shapeOf } from './recognise.ts';

const DIGEST_CHARACTERS = 32;

/** The same for every file of one layout: from its header, or else from the width and the dates of its first row. */
export function layoutKey(sheets: readonly Sheet[]): string {
  const rows = sheets.flatMap(({ top }) => top).sort((a, b) => b.cells.length - a.cells.length);
  const [widest] = rows;
  if (!widest) return '';
  const header = rows.find((row) => row.cells.length * 2 > widest.cells.length && /^_*T[T_]*T$/.test(shapeOf(row)));
  const layout = header
    ? header.cells.map((cell) => bareName(shown(cell))).join()
    : `${widest.cells.length} ${shapeOf(widest).indexOf('D')}`;
  return createHash('sha256').update(layout).digest('hex').slice(0, DIGEST_CHARACTERS);
}
