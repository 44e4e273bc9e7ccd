import { type Margin, marginGroupings, type SupplierAccount } from '../../../api/areas/books/reports.ts';
import type { Output } from '../../../api/index.ts';
import { siteMap } from '../../../api/site-map.ts';
import { periodOf } from '../../../domain/calendar.ts';
import { monthsOf } from '../../../domain/periods.ts';
import { reportText } from '../../../i18n/books/reports.ts';
import { commonText } from '../../../i18n/core/common.ts';
import { type Cell, cell } from '../../core/cell.ts';
import { filtered, listOver, lists } from './links.ts';
import { type Link, type ReportView, type Series, term } from './view.ts';

type Report = Output<'reports.margin'>;
type Row = Report['rows'][number];

/** Every answer holds the suppliers, so they are one more view of it and no grouping of the API's. */
export const marginViews = [...marginGroupings, 'supplier'] as const;

const total = term('total', commonText.total);

function linksOf({ by, start, end }: Report, { group, customer }: Row): Link[] {
  if (by === 'month') return [filtered(lists.timesheets, { month: group.value })];
  // A timesheet is dated by the first of its month.
  const period = { start: periodOf(start.slice(0, 7)).start, end };
  if (by !== 'agreement') return [listOver(lists.timesheets, period, { [by]: group.value })];
  return [
    listOver(lists.timesheets, period, { customer: customer?.value }),
    filtered(lists.invoices, { agreement: group.value }),
    { label: commonText.agreement, route: `${siteMap.agreements.route}/${group.value}/update` },
  ];
}

function seriesOf(report: Report): Series | undefined {
  if (report.by !== 'month') return undefined;
  const months = monthsOf(report);
  const margins = new Map(report.rows.map(({ group, margin }) => [group.value, margin]));
  return { label: reportText.margin, months, amounts: months.map((month) => margins.get(month) ?? 0) };
}

export function marginView(report: Report): ReportView {
  const { by, start, end, currency } = report;
  const series = seriesOf(report);
  const cellsOf = (name: Cell, customer: Cell, { days, sales, cost, margin, rate }: Margin): Cell[] => [
    name,
    ...(by === 'agreement' ? [customer] : []),
    cell.number(days),
    ...[sales, cost].map((amount) => cell.money(amount, currency)),
    rate === null ? null : cell.percent(rate),
    cell.money(margin, currency),
  ];
  return {
    title: reportText.margin,
    dates: { start, end },
    note: reportText.marginNote,
    columns: [
      { key: by, label: commonText[by] },
      ...(by === 'agreement' ? [{ key: 'customer', label: commonText.customer }] : []),
      { key: 'days', label: commonText.days },
      ...(['sales', 'cost', 'rate', 'margin'] as const).map((key) => ({ key, label: reportText[key] })),
    ],
    rows: [
      ...report.rows.map((row) => ({
        cells: cellsOf(by === 'month' ? cell.month(row.group.label) : row.group.label, cell.option(row.customer), row),
        series,
        links: () => linksOf(report, row),
      })),
      { cells: cellsOf(total, null, report.totals), series, isTotal: true },
    ],
  };
}

export function suppliersView(report: Report): ReportView {
  const { start, end, currency } = report;
  const keys = ['owed', 'paid', 'outstanding'] as const;
  const figures = (account: SupplierAccount): Cell[] => keys.map((key) => cell.money(account[key], currency));
  return {
    title: reportText.margin,
    dates: { start, end },
    note: reportText.suppliersNote,
    columns: [{ key: 'supplier', label: commonText.supplier }, ...keys.map((key) => ({ key, label: reportText[key] }))],
    rows: [
      ...report.suppliers.map((row) => ({
        cells: [row.supplier.label, ...figures(row)],
        links: () => [listOver(lists.supplier, report, { user: row.supplier.value })],
      })),
      { cells: [total, ...figures(report.supplierTotals)], isTotal: true },
    ],
  };
}
