import type { Globals } from '../../../src/api/areas/people/session.ts';
import { dashboardText } from '../../../src/i18n/books/dashboard.ts';
import { reportText } from '../../../src/i18n/books/reports.ts';
import { balanceOf, countersOf, type Figure, salesOf } from '../../../src/resources/books/dashboard/figures.ts';
import type { Dashboard, Outlook } from '../../../src/resources/books/dashboard/load.ts';
import { drawBars } from '../../../src/resources/books/reports/bars.ts';
import { drawArea } from '../../../src/resources/books/reports/chart.ts';
import { type Series, showDates } from '../../../src/resources/books/reports/view.ts';
import { showCell } from '../../../src/resources/core/cell.ts';
import { fit, spread, widthOf, wrap } from '../../kit/text-layout.ts';
import type { App } from '../../shell/app.ts';
import type { Size } from '../../shell/terminal.ts';
import { GUTTER } from './draw-panels.ts';

type Currency = Globals['currency'];

const CHART_HEIGHT = { least: 4, most: 9 };
const ASIDE_WIDTH = 42;

function counterBlock(app: App, { label, value, trend, loss }: Figure): string[] {
  const { t, theme } = app;
  const beside = loss ? theme.danger(` (${t(dashboardText.lossOf({ amount: showCell(loss, app) }))})`) : '';
  const bars = trend ? ` ${theme.accent(drawBars(trend))}` : '';
  return [theme.muted(t(label)) + bars, theme.strong(showCell(value, app)) + beside];
}

function drawCounters(app: App, dashboard: Dashboard & Outlook, currency: Currency, width: number): string[] {
  const counters = countersOf(dashboard, currency);
  if (counters.length === 0) return [];
  const { t, theme, globals } = app;
  const year = showDates({ start: globals.financial_year_start, end: globals.financial_year_end }, t);
  const blocks = counters.map((counter) => counterBlock(app, counter));
  const widths = blocks.map((block) => Math.max(...block.map(widthOf)));
  const gap = Math.max(Math.floor(widths.reduce((room, taken) => room - taken, width) / (blocks.length - 1)), 1);
  const line = (row: number): string =>
    blocks.map((block, index) => fit(block[row] ?? '', widths[index] ?? 0)).join(' '.repeat(gap));
  const bank = balanceOf(dashboard, currency).map(
    ({ label, value }) => `${theme.muted(t(label))} ${theme.strong(showCell(value, app))}`,
  );
  const heading = theme.muted(`${year} · ${t(dashboardText.cashBasis)}`);
  return [spread(heading, [...bank, currency.code].join(' '), width), line(0), line(1), ''];
}

/** The counters, then the sales with as tall a chart as there is room for, and `beside` that a panel. */
export function drawFigures(
  app: App,
  dashboard: Dashboard & Outlook,
  currency: Currency,
  { width, height }: Size,
  beside?: (size: Size) => string[],
): string[] {
  const { t, theme } = app;
  const counters = drawCounters(app, dashboard, currency, width);
  const sales = salesOf(dashboard, currency);
  if (!sales) return counters;
  const totals = sales.totals.map(({ label, value }) => `${theme.muted(t(label))} ${showCell(value, app)}`).join('  ');
  const isTitleShown = widthOf(totals) + widthOf(t(dashboardText.sales)) < width;
  const heading = spread(theme.strong(t(isTitleShown ? dashboardText.sales : reportText.sales)), totals, width);
  const room = {
    width: beside ? width - ASIDE_WIDTH - GUTTER.length : width,
    height: Math.min(height - counters.length - 2, CHART_HEIGHT.most),
  };
  const chart = drawSales(app, dashboard, sales.series, room);
  const aside = beside?.({ ...room, width: ASIDE_WIDTH });
  const lines = aside?.map((line, index) => fit(chart[index] ?? '', room.width) + GUTTER + line) ?? chart;
  return [...counters, heading, ...lines, ''];
}

function drawSales(app: App, { counters }: Dashboard, series: Series, size: Size): string[] {
  const { t, theme } = app;
  if (!series.amounts.some(Boolean)) {
    const note = counters?.agreement === 0 ? dashboardText.firstSteps : dashboardText.noSales;
    return wrap(t(note), size.width - 2).map((line) => `  ${line}`);
  }
  return size.height >= CHART_HEIGHT.least
    ? drawArea(series, { ...size, line: theme.accent, axis: theme.muted }, app)
    : [];
}
