import { type ReactNode, useMemo, useRef } from 'react';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { reportScreenText as words } from '../../../src/i18n/books/report-screens.ts';
import { drawChart } from '../../../src/resources/books/reports/chart.ts';
import type { ReportView, Series } from '../../../src/resources/books/reports/view.ts';
import { clamp, cursorKeys, useScroll } from '../../kit/cursor.ts';
import { Lines } from '../../kit/lines.tsx';
import { useRegion } from '../../kit/region.tsx';
import { fit } from '../../kit/text-layout.ts';
import { type App, useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { Size } from '../../shell/terminal.ts';
import { useRemembered } from '../../shell/use-screen.ts';
import { follow } from './follow.ts';
import { type GridColumn, lastFilledColumn, measureColumns, visibleColumns } from './grid-layout.ts';

interface Position {
  readonly row: number;
  readonly column: number;
}

/** With its title and the blank line above. */
const CHART_HEIGHT = { least: 7, most: 20 };
const ROWS_BEFORE_CHART = 8;
const TIMELINE_SHARE = 0.55;

/** Arrows stand where columns are scrolled out of sight. */
function drawHeader({ theme }: App, columns: readonly GridColumn[]): string {
  const labels = columns.map(({ index, header, width, isFigures }, place) => {
    const isAfterHidden = index > (columns[place - 1]?.index ?? index) + 1;
    const arrow = isAfterHidden ? theme.accent(place === 1 ? '‹' : '›') : ' ';
    return `${place === 0 ? ' ' : arrow} ${theme.strong(fit(header, width, isFigures ? 'right' : 'left'))}`;
  });
  return labels.join('');
}

/** The figure under the cursor is in brackets, so that it shows without colours too. */
function drawRow({ theme }: App, columns: readonly GridColumn[], row: number, cursor: Position): string {
  const cells = columns.map(({ index, cells, width, isFigures }) => {
    const shown = fit(cells[row] ?? '', width, isFigures ? 'right' : 'left');
    return row === cursor.row && index === cursor.column ? theme.selected(`[${shown}]`) : ` ${shown} `;
  });
  return cells.join('');
}

function drawSeries(app: App, series: Series | undefined, { width, height }: Size): string[] {
  const { t, theme } = app;
  if (!series || height === 0) return [];
  const title = theme.muted(oneLine(typeof series.label === 'string' ? series.label : t(series.label)));
  return ['', title, ...drawChart(series, { width, height: height - 2, line: theme.accent, axis: theme.muted }, app)];
}

function chartHeightFor({ rows, isTimeline }: ReportView, height: number): number {
  if (!rows.some(({ series }) => series && series.months.length > 1 && series.amounts.some(Boolean))) return 0;
  const spare = Math.max(height - 1 - rows.length, isTimeline ? Math.ceil(height * TIMELINE_SHARE) : 0);
  const isAffordable = height - 1 - Math.min(rows.length, ROWS_BEFORE_CHART) >= CHART_HEIGHT.least;
  return isAffordable ? clamp(spare, CHART_HEIGHT.least, CHART_HEIGHT.most) : 0;
}

function useVisibleColumns(all: readonly GridColumn[], cursor: number, width: number): GridColumn[] {
  const scroll = useRef({ of: [] as readonly GridColumn[], from: 1 });
  const isOpening = scroll.current.of !== all && cursor === all.length - 1;
  const shown = isOpening
    ? visibleColumns(all, 1, lastFilledColumn(all), width)
    : visibleColumns(all, scroll.current.from, cursor, width);
  scroll.current = { of: all, from: shown[1]?.index ?? 1 };
  return shown;
}

/** A report's figures with a cursor on one of them, above the chart of its row. */
export function ReportGrid({ view }: { view: ReportView }): ReactNode {
  const app = useApp();
  const { width, height } = useRegion();
  const { rows, columns } = view;
  const measured = useMemo(() => measureColumns(app, view), [app, view]);
  const chartHeight = chartHeightFor(view, height);
  const room = Math.min(Math.max(height - chartHeight - 1, 1), rows.length);

  // Until it is moved the cursor is on the last column, and on the row that a chart is most wanted for.
  const [wanted, setCursor] = useRemembered<Partial<Position>>('cursor', {});
  const cursor = {
    row: clamp(wanted.row ?? (chartHeight > 0 && !view.isTimeline ? rows.length : 0), 0, rows.length - 1),
    column: clamp(wanted.column ?? columns.length, 1, columns.length - 1),
  };
  const shown = useVisibleColumns(measured, cursor.column, width - 1);
  const top = useScroll(cursor.row, cursor.row, rows.length, room);

  const column = columns[cursor.column];
  const links = ((column && rows[cursor.row]?.links?.(column)) ?? []).filter(({ route }) => app.canOpen(route));
  const toColumn = (index: number) => () =>
    setCursor({ ...wanted, column: index >= columns.length - 1 ? undefined : Math.max(index, 1) });
  const previous = cursor.column === columns.length - 1 ? (shown.at(-2)?.index ?? 1) : cursor.column - 1;
  useKeys([
    {
      keys: ['enter'],
      label: words.records,
      unavailable: links.length > 0 ? undefined : words.noRecords,
      run: () => follow(app, links),
    },
    { keys: ['right', 'l'], label: words.nextColumn, hint: false, run: toColumn(cursor.column + 1) },
    { keys: ['left', 'h'], label: words.previousColumn, hint: false, run: toColumn(previous) },
    ...cursorKeys(cursor.row, rows.length, (row) => setCursor({ ...wanted, row })),
  ]);

  const lines = rows.slice(top, top + room).map(({ isTotal }, offset) => {
    const row = top + offset;
    const more = (offset === 0 && top > 0 && '↑') || (offset === room - 1 && row < rows.length - 1 && '↓') || ' ';
    const line = drawRow(app, shown, row, cursor);
    return (
      (row === cursor.row ? app.theme.accent('▸') : app.theme.muted(more)) + (isTotal ? app.theme.strong(line) : line)
    );
  });
  const chart = drawSeries(app, rows[cursor.row]?.series, { width, height: chartHeight });
  return <Lines lines={[drawHeader(app, shown), ...lines, ...chart]} />;
}
