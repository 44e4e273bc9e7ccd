import { oneLine } from '../../src/domain/plain-text.ts';
import type { Text } from '../../src/i18n/text.ts';
import { type Cell, isFigure, showCell } from '../../src/resources/core/cell.ts';
import type { App } from '../shell/app.ts';
import type { Paint } from '../shell/theme.ts';
import { fit, unstyled, widthOf } from './text-layout.ts';

export interface TableColumn<Row> {
  readonly label: Text | string;
  /** When the table is too wide, the highest drops first. 1, the default, always stays. */
  readonly priority?: number;
  /** By default figures and days are on the right. Nothing on the right is ever cut. */
  readonly align?: 'left' | 'right';
  /** It takes the width that is left over. */
  readonly stretches?: boolean;
  cell(row: Row, index: number): Cell;
  paint?(row: Row): Paint | undefined;
}

export interface TableLayout {
  readonly header: string;
  readonly rows: readonly string[];
}

interface Measured {
  readonly label: string;
  readonly cells: readonly string[];
  readonly align: 'left' | 'right';
  readonly priority: number;
  readonly fullWidth: number;
  readonly canShrink: boolean;
  readonly stretches: boolean;
}

const GAP = '  ';

/** To make room for a column, text is cut down to this much for each step of that column's priority. */
const WIDTH_PER_RANK = 8;

/** An optional column with nothing in it is the first to go. */
const BLANK_PRIORITY = 6;

function paintCell(app: App, value: Cell, days: 'short' | 'settings'): string {
  const shown = showCell(value, app, days);
  if (typeof value !== 'object' || value === null) return shown;
  if (value.kind === 'color') return `${app.theme.color(value.value, '██')} ${shown}`;
  return value.kind === 'choice' ? app.theme[value.value.tone ?? 'neutral'](shown) : shown;
}

function measure<Row>(app: App, column: TableColumn<Row>, rows: readonly Row[], days: 'short' | 'settings'): Measured {
  const values = rows.map((row, index) => column.cell(row, index));
  const cells = rows.map((row, index) => {
    const shown = paintCell(app, values[index] ?? null, days);
    return column.paint?.(row)?.(unstyled(shown)) ?? shown;
  });
  const label = oneLine(typeof column.label === 'string' ? column.label : app.t(column.label));
  const isDay = (value: Cell): boolean => typeof value === 'object' && ['day', 'instant'].includes(value?.kind ?? '');
  const align = column.align ?? (values.some((value) => isFigure(value) || isDay(value)) ? 'right' : 'left');
  const fullWidth = cells.reduce((widest, shown) => Math.max(widest, widthOf(shown)), widthOf(label));
  const { priority = 1 } = column;
  const isBlank = cells.length > 0 && !cells.some(Boolean);
  return {
    label,
    cells,
    align,
    priority: priority > 1 && isBlank ? BLANK_PRIORITY : priority,
    fullWidth,
    canShrink: align === 'left',
    stretches: column.stretches === true,
  };
}

function widthsAt(columns: readonly Measured[], cap: number): number[] {
  return columns.map(({ fullWidth, canShrink }) => (canShrink ? Math.min(fullWidth, cap) : fullWidth));
}

function totalAt(columns: readonly Measured[], cap: number): number {
  return widthsAt(columns, cap).reduce((total, width) => total + width + GAP.length, -GAP.length);
}

/** By priority and then from the left. Once one does not fit, none of a lower rank takes its place. */
function keptColumns(columns: readonly Measured[], width: number): Measured[] {
  const kept = columns.filter(({ priority }) => priority <= 1);
  let lastRank = Number.POSITIVE_INFINITY;
  for (const column of columns.filter(({ priority }) => priority > 1).sort((a, b) => a.priority - b.priority)) {
    if (column.priority > lastRank) break;
    if (totalAt([...kept, column], column.priority * WIDTH_PER_RANK) <= width) kept.push(column);
    else lastRank = column.priority;
  }
  return columns.filter((column) => kept.includes(column));
}

/** A header and a line for each row, no wider than `width`. */
export function layOutTable<Row>(
  app: App,
  table: { columns: readonly TableColumn<Row>[]; rows: readonly Row[]; width: number; days?: 'short' | 'settings' },
): TableLayout {
  const { rows, width, days = 'short' } = table;
  const measured = table.columns.map((column) => measure(app, column, rows, days));
  const columns = keptColumns(measured, width);
  let cap = width;
  while (cap > 3 && totalAt(columns, cap) > width) cap -= 1;
  const spare = Math.max(width - totalAt(columns, cap), 0);
  const widths = widthsAt(columns, cap).map((taken, index) => taken + (columns[index]?.stretches ? spare : 0));
  const line = (cellOf: (column: Measured) => string): string =>
    columns.map((column, index) => fit(cellOf(column), widths[index] ?? 0, column.align)).join(GAP);
  return {
    header: line(({ label }) => label),
    rows: rows.map((_, index) => line(({ cells }) => cells[index] ?? '')),
  };
}
