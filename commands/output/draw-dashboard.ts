import type { Globals } from '../../src/api/areas/people/session.ts';
import { dashboardText } from '../../src/i18n/books/dashboard.ts';
import { joined, verbatim } from '../../src/i18n/text.ts';
import { balanceOf, countersOf, type Figure, salesOf, withLoss } from '../../src/resources/books/dashboard/figures.ts';
import type { Dashboard, Outlook } from '../../src/resources/books/dashboard/load.ts';
import { type Panel, panelsOf } from '../../src/resources/books/dashboard/panels.ts';
import { todoLines, todoPanel } from '../../src/resources/books/dashboard/todo.ts';
import { drawArea } from '../../src/resources/books/reports/chart.ts';
import { showDates } from '../../src/resources/books/reports/view.ts';
import type { Formats } from '../../src/resources/core/cell.ts';
import type { Fact } from '../../src/resources/core/overview.ts';
import type { Terminal } from '../core/streams.ts';
import type { Block } from './blocks.ts';
import { drawBlocks } from './draw-blocks.ts';
import { paint } from './paint.ts';

const CHART = { height: 8, widest: 120 };

function factsOf(figures: readonly Figure[]): Fact[] {
  return figures.map(({ label, value }) => [label, value]);
}

function blockOf({ title, status, columns, rows }: Panel): Block {
  return {
    title: status ? joined([title, status], ' · ') : title,
    columns: columns.map(([label, priority]) => ({ key: label.en, label, priority })),
    rows: rows.map(({ cells }) => cells),
  };
}

export function drawDashboard(
  dashboard: Dashboard & Outlook,
  currency: Globals['currency'],
  formats: Formats,
  terminal: Terminal,
): string {
  const { financial_year_start: start, financial_year_end: end, company } = formats.globals;
  const title = joined(
    [verbatim(company), verbatim(showDates({ start, end }, formats.t)), dashboardText.cashBasis],
    ' · ',
  );
  const sales = salesOf(dashboard, currency);
  const figures = [
    { title, facts: factsOf([...withLoss(countersOf(dashboard, currency)), ...balanceOf(dashboard, currency)]) },
    { title: dashboardText.sales, facts: factsOf(sales?.totals ?? []) },
  ];
  const plot = {
    width: Math.min(terminal.columns, CHART.widest),
    height: CHART.height,
    line: (drawn: string) => paint(drawn, 'info', terminal),
    axis: (drawn: string) => paint(drawn, 'neutral', terminal),
  };
  const panels = [
    todoPanel(todoLines(dashboard.todo ?? { rows: [] }, formats.globals.today)),
    ...panelsOf(dashboard, currency),
  ];
  const parts = [
    drawBlocks(figures, formats, terminal),
    sales?.series.amounts.some(Boolean) && drawArea(sales.series, plot, formats).join('\n'),
    drawBlocks(panels.map(blockOf), formats, terminal),
  ];
  return parts.filter(Boolean).join('\n\n') || formats.t(dashboardText.nothingYet);
}
