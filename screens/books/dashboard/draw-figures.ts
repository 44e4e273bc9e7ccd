import type { Globals } from '../../../src/api/areas/people/session.ts';
import { dashboardText } from '../../../src/i18n/books/dashboard.ts';
import { reportText } from '../../../src/i18n/books/reports.ts';
import { countersOf, type Figure, salesOf } from '../../../src/resources/books/dashboard/figures.ts';
import type { Dashboard } from '../../../src/resources/books/dashboard/load.ts';
import { drawBars } from '../../../src/resources/books/reports/bars.ts';
import { drawArea } from '../../../src/resources/books/reports/chart.ts';
import { showDates } from '../../../src/resources/books/reports/view.ts';
import { showCell } from '../../../src/resources/core/cell.ts';
import { fit, spread, widthOf, wrap } from '../../kit/text-layout.ts';
import type { App } from '../../shell/app.ts';
import type { Size } from '../../shell/terminal.ts';

type Currency = Globals['currency'];

const CHART_HEIGHT = { least: 4, most: 9 };

function counterBlock(app: App, { label, value, trend, loss }: Figure): string[] {
  const { t, theme } = app;
  const beside = loss ? theme.danger(` (${t(dashboardText.lossOf({ amount: showCell(loss, app) }))})`) : '';
  const bars = trend ? ` ${theme.accent(drawBars(trend))}` : '';
  return [theme.muted(t(label)) + bars, theme.strong(showCell(value, app)) + beside];
}

function drawCounters(app: App, counters: readonly Figure[], currency: Currency, width: number): string[] {
  if (counters.length === 0) return [];
  const { t, theme, globals } = app;
  const year = showDates({ start: globals.financial_year_start, end: globals.financial_year_end }, t);
  const blocks = counters.map((counter) => counterBlock(app, counter));
  const widths = blocks.map((block) => Math.max(...block.map(widthOf)));
  const gap = Math.max(Math.floor(widths.reduce((room, taken) => room - taken, width) / (blocks.length - 1)), 1);
  const line = (row: number): string =>
    blocks.map((block, index) => fit(block[row] ?? '', widths[index] ?? 0)).join(' '.repeat(gap));
  return [spread(theme.muted(`${year} · ${t(dashboardText.cashBasis)}`), currency.code, width), line(0), line(1), ''];
}

/** The counters, then the sales with as tall a chart as there is room for. */
export function drawFigures(app: App, dashboard: Dashboard, currency: Currency, { width, height }: Size): string[] {
  const { t, theme } = app;
  const counters = drawCounters(app, countersOf(dashboard, currency), currency, width);
  const sales = salesOf(dashboard, currency);
  if (!sales) return counters;
  const totals = sales.totals.map(({ label, value }) => `${theme.muted(t(label))} ${showCell(value, app)}`).join('  ');
  const isTitleShown = widthOf(totals) + widthOf(t(dashboardText.sales)) < width;
  const heading = spread(theme.strong(t(isTitleShown ? dashboardText.sales : reportText.sales)), totals, width);
  if (!sales.series.amounts.some(Boolean)) {
    const note = dashboard.counters?.agreement === 0 ? dashboardText.firstSteps : dashboardText.noSales;
    return [...counters, heading, ...wrap(t(note), width - 2).map((line) => `  ${line}`), ''];
  }
  const room = Math.min(height - counters.length - 2, CHART_HEIGHT.most);
  const plot = { width, height: room, line: theme.accent, axis: theme.muted };
  return [...counters, heading, ...(room >= CHART_HEIGHT.least ? drawArea(sales.series, plot, app) : []), ''];
}
