import { sum } from '../../src/domain/money.ts';
import type { Text } from '../../src/i18n/text.ts';
import type { Sheet, Span } from './sheet.ts';
import { colors, page, styles } from './theme.ts';

export interface TotalRow {
  readonly label: Text;
  readonly value: string;
  readonly emphasis?: 'strong' | 'banner';
}

const BOX: Span = { x: page.right - 225, width: 225 };
const LABEL: Span = { x: BOX.x + 8, width: 112 };
const VALUE: Span = { x: page.right - 103, width: 95, align: 'right' };
const ROW_HEIGHT = 17;
const BANNER_HEIGHT = 24;
const BANNER_MARGIN = 3;

export function heightOfTotals(rows: readonly TotalRow[]): number {
  return sum(rows.map((row) => (row.emphasis === 'banner' ? BANNER_HEIGHT + 2 * BANNER_MARGIN : ROW_HEIGHT)));
}

/** Labelled figures on the right of the page, under a table's last column. */
export function drawTotals(sheet: Sheet, rows: readonly TotalRow[]): void {
  for (const row of rows) {
    const banner = row.emphasis === 'banner';
    if (banner) sheet.fill(BOX, sheet.y + BANNER_MARGIN, BANNER_HEIGHT, colors.accent);
    const style = banner ? styles.total : styles[row.emphasis ?? 'body'];
    const y = sheet.y + (banner ? BANNER_MARGIN + 4.7 : 2);
    sheet.write(sheet.t(row.label), LABEL, y, style);
    sheet.write(row.value, VALUE, y, style);
    sheet.y += heightOfTotals([row]);
  }
}
