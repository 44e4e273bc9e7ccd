import { sumOf } from '../../src/domain/money.ts';
import { fullWidth, type Sheet, type Span } from './sheet.ts';
import { colors, lineHeight, page, type Style, styles } from './theme.ts';

export interface Column<Row> {
  readonly heading: string;
  /** The main column takes the width that the others leave. Figures stand on the right and never wrap. */
  readonly kind: 'main' | 'words' | 'figure';
  readonly cell: (row: Row) => string;
}

interface Placed {
  readonly heading: string;
  readonly wraps: boolean;
  readonly span: Span;
  readonly cells: readonly string[];
}

const PADDING_X = 8;
const PADDING_Y = 5;
const MAX_SIDE_WIDTH = 96;
const MIN_MAIN_WIDTH = 130;
const LINE = lineHeight(styles.body);
/** A taller row is split between pages rather than moved whole. */
const MAX_UNSPLIT_LINES = 12;

/**
 * A table whose heading is repeated on each page. `keepWithLast` is the height of what follows it, such as its totals,
 * which never stand on a page without a row.
 */
export function drawTable<Row>(
  sheet: Sheet,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  keepWithLast = 0,
): void {
  const placed = place(sheet, columns, rows);
  const heading = placed.map((column) => sheet.wrap(column.heading, column.span.width, styles.heading));
  const headingHeight = tallest(heading) * LINE + 2 * PADDING_Y;
  const drawHeading = (): void => {
    drawLines(sheet, placed, heading, styles.heading);
    sheet.rule(fullWidth, sheet.y, colors.accent, 1);
  };
  const body = rows.map((_, index) =>
    placed.map(({ cells, wraps, span }) => {
      const words = cells[index] ?? '';
      return wraps ? sheet.wrap(words, span.width, styles.body) : [words];
    }),
  );
  if (body.length === 0) drawHeading();
  for (const [index, row] of body.entries()) {
    for (let first = 0; first < tallest(row); first += MAX_UNSPLIT_LINES) {
      const part = row.map((lines) => lines.slice(first, first + MAX_UNSPLIT_LINES));
      const opens = index === 0 && first === 0;
      const closes = index === body.length - 1 && first + MAX_UNSPLIT_LINES >= tallest(row);
      const height = tallest(part) * LINE + 2 * PADDING_Y + (opens ? headingHeight : 0) + (closes ? keepWithLast : 0);
      if (sheet.reserve(height) || opens) drawHeading();
      else if (first > 0) sheet.y -= 2 * PADDING_Y;
      drawLines(sheet, placed, part, styles.body);
    }
    sheet.rule(fullWidth, sheet.y);
  }
}

function place<Row>(sheet: Sheet, columns: readonly Column<Row>[], rows: readonly Row[]): Placed[] {
  const measured = columns.map(({ heading, kind, cell }) => {
    const cells = rows.map(cell);
    if (kind === 'main') return { heading, kind, cells, natural: 0 };
    const widths = [sheet.widthOf(heading, styles.heading), ...cells.map((words) => sheet.widthOf(words, styles.body))];
    return { heading, kind, cells, natural: Math.min(MAX_SIDE_WIDTH, Math.ceil(Math.max(...widths))) };
  });
  const room = page.innerWidth - columns.length * 2 * PADDING_X;
  const sides = sumOf(measured, 'natural');
  const scale = Math.min(1, (room - MIN_MAIN_WIDTH) / sides);
  let x = page.left + PADDING_X;
  return measured.map(({ heading, kind, cells, natural }) => {
    const width = kind === 'main' ? room - sides * scale : natural * scale;
    const span: Span = { x, width, align: kind === 'figure' ? 'right' : 'left' };
    x += width + 2 * PADDING_X;
    return { heading, cells, span, wraps: kind !== 'figure' };
  });
}

function tallest(cells: readonly (readonly string[])[]): number {
  return Math.max(...cells.map((lines) => lines.length));
}

function drawLines(sheet: Sheet, columns: readonly Placed[], cells: readonly string[][], style: Style): void {
  for (const [column, { span }] of columns.entries()) {
    for (const [index, line] of (cells[column] ?? []).entries()) {
      sheet.write(line, span, sheet.y + PADDING_Y + index * LINE, style);
    }
  }
  sheet.y += tallest(cells) * LINE + 2 * PADDING_Y;
}
