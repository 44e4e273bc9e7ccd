import type { ByCategory, Monthly } from '../../../api/areas/books/reports.ts';
import type { Option } from '../../../api/core/shapes.ts';
import type { Output } from '../../../api/index.ts';
import { siteMap } from '../../../api/site-map.ts';
import type { Month, Period } from '../../../domain/calendar.ts';
import { monthWithin } from '../../../domain/periods.ts';
import { reportText } from '../../../i18n/books/reports.ts';
import { shortMonthNames } from '../../../i18n/core/calendar.ts';
import { commonText } from '../../../i18n/core/common.ts';
import { joined, type Text, verbatim } from '../../../i18n/text.ts';
import { cell } from '../../core/cell.ts';
import { filtered, listOver, lists, paymentLists, salesLists } from './links.ts';
import { type Link, type ReportColumn, type ReportRow, type ReportView, term } from './view.ts';

type Frame = Period & { readonly months: readonly Month[]; readonly currency: Option };
type Section = 'net-sales' | 'income' | 'payment' | 'profit';

const sections: Record<Section, { label: Text; links(period: Period, category?: Option['value']): Link[] }> = {
  'net-sales': { label: reportText.netSales, links: salesLists },
  income: { label: reportText.income, links: (period, category) => [listOver(lists.revenues, period, { category })] },
  payment: { label: reportText.payments, links: (period, category) => paymentLists(period, { category }) },
  profit: {
    label: reportText.profit,
    links: ({ start, end }) => [
      filtered({ label: reportText.income, route: siteMap.incomeReport.route }, { start, end }),
      filtered({ label: reportText.payments, route: siteMap.paymentReport.route }, { start, end }),
    ],
  },
};

function monthColumn(month: Month, period: Period): ReportColumn {
  const name = shortMonthNames[Number(month.slice(5)) - 1] ?? verbatim(month);
  return { key: month, label: joined([name, verbatim(month.slice(0, 4))], ' '), period: monthWithin(month, period) };
}

/** A category's row, or with no category the total of the section. */
function rowOf(frame: Frame, section: Section, { amounts, total }: Monthly, category?: Option): ReportRow {
  const { label, links } = sections[section];
  const figures = [...amounts, total].map((amount) => cell.money(amount, frame.currency));
  return {
    cells: [section, category?.label ?? term('total', label), ...figures],
    isTotal: !category,
    series: { label: category?.label ?? label, months: frame.months, amounts },
    links: (column) => links(column.period ?? frame, category?.value),
  };
}

function categoryRows(frame: Frame, section: Section, table: ByCategory): ReportRow[] {
  return [...table.rows.map((row) => rowOf(frame, section, row, row.category)), rowOf(frame, section, table)];
}

function viewOf(frame: Frame, title: Text, rows: readonly ReportRow[], note = reportText.cashNote): ReportView {
  const columns: ReportColumn[] = [
    { key: 'section', label: reportText.section, isForPrograms: true },
    { key: 'category', label: commonText.category },
    ...frame.months.map((month) => monthColumn(month, frame)),
    { key: 'total', label: commonText.total },
  ];
  return { title, dates: { start: frame.start, end: frame.end }, note, columns, rows };
}

export function incomeView(report: Output<'reports.income'>): ReportView {
  return viewOf(report, reportText.income, categoryRows(report, 'income', report));
}

export function paymentView(report: Output<'reports.payment'>): ReportView {
  return viewOf(report, reportText.payments, categoryRows(report, 'payment', report));
}

export function profitView(report: Output<'reports.profit'>): ReportView {
  return viewOf(report, reportText.profit, [
    ...categoryRows(report, 'income', report.income),
    ...categoryRows(report, 'payment', report.payment),
    rowOf(report, 'profit', report),
  ]);
}

export function overviewView(report: Output<'reports.overview'>): ReportView {
  const rows = [
    rowOf(report, 'net-sales', report.netSales),
    rowOf(report, 'income', report.income),
    rowOf(report, 'payment', report.payment),
  ].map((row) => ({ ...row, isTotal: false }));
  return viewOf(
    report,
    reportText.overview,
    [...rows, rowOf(report, 'profit', report.profit)],
    reportText.overviewNote,
  );
}
