import { oneLine } from '../../../src/domain/plain-text.ts';
import type { ReportView } from '../../../src/resources/books/reports/view.ts';
import { type Cell, isFigure, showCell } from '../../../src/resources/core/cell.ts';
import { widthOf } from '../../kit/text-layout.ts';
import type { App } from '../../shell/app.ts';

export interface GridColumn {
  /** Its place in the report. */
  readonly index: number;
  readonly header: string;
  readonly cells: readonly string[];
  readonly width: number;
  readonly isFigures: boolean;
  /** Like a figure, a date is never cut. */
  readonly isDates: boolean;
}

const GAP = 2;

/** Words are cut down to this before figures scroll out of sight. */
const WORDS_WIDTH = 16;
/** A wide terminal gives them this part of itself. */
const WORDS_SHARE = 0.21;
/** And down to this, if every column then shows. */
const LEAST_WORDS_WIDTH = 10;

const ZERO = '·';

export function measureColumns(app: App, { columns, rows }: ReportView): GridColumn[] {
  const show = (value: Cell): string =>
    typeof value === 'object' && value?.kind === 'money' && value.value === 0 ? ZERO : showCell(value, app);
  return columns.map(({ label }, index) => {
    const values = rows.map(({ cells }) => cells[index] ?? null);
    const header = oneLine(app.t(label));
    const cells = values.map(show);
    const width = cells.reduce((widest, shown) => Math.max(widest, widthOf(shown)), widthOf(header));
    return {
      index,
      header,
      cells,
      width,
      isFigures: values.some(isFigure),
      isDates: values.some((value) => typeof value === 'object' && value?.kind === 'day'),
    };
  });
}

/** Where a report opens: on its latest month, or its oldest debts, and not on columns of zeros. */
export function lastFilledColumn(all: readonly GridColumn[]): number {
  return Math.max(
    all.slice(0, -1).findLastIndex(({ cells }) => cells.some((shown) => shown !== ZERO)),
    1,
  );
}

function totalWidth(columns: readonly GridColumn[]): number {
  return columns.reduce((total, { width }) => total + width + GAP, 0);
}

function capped(columns: readonly GridColumn[], cap: number): GridColumn[] {
  return columns.map((column) =>
    column.isFigures || column.isDates || column.width <= cap ? column : { ...column, width: cap },
  );
}

/**
 * The columns to show. The first and the last always are. Of those between, as many as fit from `from`, moved only as
 * far as it takes to show `cursor`.
 */
export function visibleColumns(all: readonly GridColumn[], from: number, cursor: number, width: number): GridColumn[] {
  const tightest = capped(all, LEAST_WORDS_WIDTH);
  const narrow =
    totalWidth(tightest) <= width ? tightest : capped(all, Math.max(WORDS_WIDTH, Math.round(width * WORDS_SHARE)));
  const last = all.length - 1;
  const between = <T>(columns: readonly T[], start: number, end: number): T[] =>
    columns.filter((_, index) => index === 0 || index === last || (index >= start && index <= end));
  const fits = (start: number, end: number): boolean => totalWidth(between(narrow, start, end)) <= width;
  let start = Math.max(Math.min(from, cursor, last - 1), 1);
  let end = cursor === last ? start : Math.max(cursor, start);
  while (start < end && !fits(start, end)) start += 1;
  while (end < last - 1 && fits(start, end + 1)) end += 1;
  while (start > 1 && fits(start - 1, end)) start -= 1;

  const shown = between(all, start, end);
  let cap = width;
  while (cap > 3 && totalWidth(capped(shown, cap)) > width) cap -= 1;
  return capped(shown, cap);
}
