import { sum, sumOf } from '../../src/domain/money.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import type { Text } from '../../src/i18n/text.ts';
import { fullWidth, type Sheet } from './sheet.ts';
import { colors, lineHeight, page, styles } from './theme.ts';

export type Fact = readonly [label: Text, value: string];

interface Cell {
  readonly label: string;
  readonly lines: readonly string[];
  readonly width: number;
}

const PADDING = 8;
const MIN_GAP = 14;
const MAX_GAP = 44;
const WIDTH = page.innerWidth - 2 * PADDING;

/** A tinted band of labelled values, side by side. A fact with no value is left out. */
export function drawFacts(sheet: Sheet, facts: readonly Fact[]): void {
  const rows = inRows(facts.filter(([, value]) => value.trim()).map((fact) => measure(sheet, fact)));
  const heights = rows.map(
    (row) => lineHeight(styles.small) + Math.max(...row.map((cell) => cell.lines.length)) * lineHeight(styles.strong),
  );
  const height = sum(heights) + (rows.length + 1) * PADDING;
  sheet.reserve(height);
  sheet.fill(fullWidth, sheet.y, height, colors.tint);
  for (const [index, row] of rows.entries()) {
    drawRow(sheet, row, sheet.y + PADDING);
    sheet.y += PADDING + (heights[index] ?? 0);
  }
  sheet.y += PADDING + 16;
}

function measure(sheet: Sheet, [name, value]: Fact): Cell {
  const label = sheet.t(name);
  const lines = sheet.wrap(oneLine(value), WIDTH, styles.strong);
  const width = Math.max(
    sheet.widthOf(label, styles.small),
    ...lines.map((line) => sheet.widthOf(line, styles.strong)),
  );
  return { label, lines, width };
}

function inRows(cells: readonly Cell[]): Cell[][] {
  const rows: Cell[][] = [];
  for (const cell of cells) {
    const row = rows.at(-1);
    if (row && sum(row.map(({ width }) => width + MIN_GAP)) + cell.width <= WIDTH) row.push(cell);
    else rows.push([cell]);
  }
  return rows;
}

function drawRow(sheet: Sheet, row: readonly Cell[], y: number): void {
  const gap = Math.min(MAX_GAP, (WIDTH - sumOf(row, 'width')) / Math.max(row.length - 1, 1));
  let x = page.left + PADDING;
  for (const { label, lines, width } of row) {
    sheet.write(label, { x, width }, y, styles.small);
    for (const [index, line] of lines.entries()) {
      sheet.write(line, { x, width }, y + lineHeight(styles.small) + index * lineHeight(styles.strong), styles.strong);
    }
    x += width + gap;
  }
}
