import { oneLine } from '../../src/domain/plain-text.ts';
import type { Text } from '../../src/i18n/text.ts';
import { type Cell, isFigure, showCell } from '../../src/resources/core/cell.ts';
import type { App } from '../shell/app.ts';
import type { Paint } from '../shell/theme.ts';
import { GAP, type Need, planWidths, type SteadyWidths, type Widths } from './column-widths.ts';
import { fit, unstyled, widthOf } from './text-layout.ts';

export interface TableColumn<Row> {
  readonly label: Text | string;
  /** When the table is too wide, the highest drops first. 1, the default, always stays. */
  readonly priority?: number;
  /** By default figures and days are on the right. Nothing on the right is ever cut. */
  readonly align?: 'left' | 'right';
  /** It takes the width that is left over. */
  readonly stretches?: boolean;
  /** Room to keep for what other rows may hold. */
  readonly least?: number | undefined;
  cell(row: Row, index: number): Cell;
  paint?(row: Row): Paint | undefined;
}

export interface TableLayout {
  readonly header: string;
  readonly rows: readonly string[];
  /** For each column, whether it found room. */
  readonly isShown: readonly boolean[];
}

interface Measured extends Need {
  readonly label: string;
  readonly cells: readonly string[];
  readonly align: 'left' | 'right';
}

export interface TableRoom {
  readonly width: number;
  /** The width for which columns are chosen, where that is less. */
  readonly lasting?: number | undefined;
  /** Holds the columns in their place from one set of rows to the next. */
  readonly steady?: SteadyWidths | undefined;
}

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
  const fullWidth = cells.reduce(
    (widest, shown) => Math.max(widest, widthOf(shown)),
    Math.max(widthOf(label), column.least ?? 0),
  );
  const { priority = 1 } = column;
  const isBlank = cells.length > 0 && !cells.some(Boolean);
  return {
    label,
    cells,
    align,
    priority: priority >= 2 && isBlank ? BLANK_PRIORITY : priority,
    fullWidth,
    canShrink: align === 'left',
    stretches: column.stretches === true,
  };
}

/** A header and a line for each row, no wider than `width`. */
export function layOutTable<Row>(
  app: App,
  table: TableRoom & { columns: readonly TableColumn<Row>[]; rows: readonly Row[]; days?: 'short' | 'settings' },
): TableLayout {
  const { rows, width, lasting = width, steady, days = 'short' } = table;
  const measured = table.columns.map((column) => measure(app, column, rows, days));
  const plan = (): Widths => planWidths(measured, width, lasting);
  const signature = JSON.stringify([
    width,
    lasting,
    measured.map(({ label }) => label),
    table.columns.map(({ priority }) => priority),
  ]);
  const widths = steady && rows.length > 0 ? steady.fit(signature, measured, width, plan) : plan();
  const line = (cellOf: (column: Measured) => string): string =>
    measured
      .flatMap((column, index) => (widths[index] === undefined ? [] : fit(cellOf(column), widths[index], column.align)))
      .join(GAP);
  return {
    header: line(({ label }) => label),
    rows: rows.map((_, index) => line(({ cells }) => cells[index] ?? '')),
    isShown: widths.map((taken) => taken !== undefined),
  };
}
