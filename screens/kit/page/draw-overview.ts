import { oneLine, printable } from '../../../src/domain/plain-text.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { drawBars } from '../../../src/resources/books/reports/bars.ts';
import { type Cell, showCell } from '../../../src/resources/core/cell.ts';
import type { Fact, Figure, Overview, PageTable } from '../../../src/resources/core/overview.ts';
import type { App } from '../../shell/app.ts';
import { stampOf } from '../stamp.ts';
import { layOutTable } from '../table-layout.ts';
import { flow, wrap } from '../text-layout.ts';

export function drawHeading(app: App, heading: Overview['heading']): string {
  const parts = heading.filter(Boolean).map((value, index) => {
    if (typeof value === 'object' && value?.kind === 'choice') return stampOf(app, [value.value], value.value.value);
    return index === 0 ? app.theme.strong(showCell(value, app)) : showCell(value, app);
  });
  return parts.join('  ');
}

/** Those with no value are left out. */
export function drawFacts(app: App, facts: readonly Fact[], width: number): string[] {
  const shown = facts
    .map(([label, value]) => [app.t(label), showCell(value, app)] as const)
    .filter(([, value]) => value);
  return flow(
    shown.map(([label, value]) => `${app.theme.muted(oneLine(label))} ${value}`),
    width,
  );
}

function drawFigure(app: App, { label, values, tone = 'neutral', trend }: Figure): string[] {
  const { t, theme } = app;
  const amounts = values.map((value) => theme[tone](theme.strong(showCell(value, app)))).join(' · ');
  const bars = trend?.some(Boolean) ? ` ${theme.accent(drawBars(trend))}` : '';
  return amounts ? [`${theme.muted(t(label))} ${amounts}${bars}`] : [];
}

/** The heading, the facts and the figures. */
export function drawSummary(app: App, { heading, facts, figures }: Overview, width: number): string[] {
  return [
    drawHeading(app, heading),
    ...drawFacts(app, facts, width),
    ...flow(
      figures.flatMap((figure) => drawFigure(app, figure)),
      width,
    ),
  ];
}

function drawTable(app: App, { title, columns, rows }: PageTable, width: number, isTitled: boolean): string[] {
  const table = layOutTable(app, {
    columns: columns
      .map((column, index) => ({ ...column, cell: (row: readonly Cell[]) => row[index] ?? null }))
      // Only a command names a service by its id.
      .filter(({ label }) => label !== commonText.id),
    rows,
    width,
  });
  return ['', ...(isTitled ? [app.theme.strong(app.t(title))] : []), app.theme.muted(table.header), ...table.rows];
}

/** The tables and the notes, each after a blank line. A preview has no room for the first table's title. */
export function drawDetails(
  app: App,
  { tables = [], notes = [], warnings = [] }: Overview,
  width: number,
  isBrief = false,
): string[] {
  return [
    ...warnings.flatMap((words, index) => [
      ...(index === 0 ? [''] : []),
      ...wrap(`! ${oneLine(words)}`, width).map((line) => app.theme.warning(line)),
    ]),
    ...tables.flatMap((table, index) => drawTable(app, table, width, !isBrief || index > 0)),
    ...notes.flatMap((words) => ['', ...wrap(printable(words), width)]),
  ];
}
