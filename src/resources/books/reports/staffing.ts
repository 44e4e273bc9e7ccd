import type { Output } from '../../../api/index.ts';
import { monthOf, periodOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { share, sum } from '../../../domain/money.ts';
import { teamReportText as words } from '../../../i18n/books/team-reports.ts';
import { shortMonthNames } from '../../../i18n/core/calendar.ts';
import { commonText } from '../../../i18n/core/common.ts';
import { type Text, verbatim } from '../../../i18n/text.ts';
import type { Cell } from '../../core/cell.ts';
import { cell } from '../../core/cell.ts';
import { recordRoute } from '../../core/record-routes.ts';
import { filtered, lists } from './links.ts';
import type { Link, ReportColumn, ReportView } from './view.ts';

type Report = Output<'team.staffing'>;
type Row = Report['rows'][number];

/** Six months of them fit 80 columns. */
const BAR_WIDTH = 6;

function drawBar({ soldDays, awayDays, benchDays }: Row): string {
  const widths = share(
    BAR_WIDTH,
    [soldDays, awayDays, benchDays].map((days) => Math.round(days * 10)),
  );
  return ['█', '░', '·'].map((mark, index) => mark.repeat(widths[index] ?? 0)).join('');
}

function byPerson(
  report: Report,
  note: Text,
  cellOf: (row: Row) => Cell,
  last: ReportColumn,
  lastOf: (rows: readonly [Row, ...Row[]]) => Cell,
): ReportView {
  const { start, end, months } = report;
  const monthColumns = months.map((month) => ({
    key: month,
    label: shortMonthNames[Number(month.slice(5)) - 1] ?? verbatim(month),
    period: periodOf(month),
  }));
  return {
    title: words.staffing,
    dates: { start, end },
    note,
    columns: [{ key: 'consultant', label: commonText.consultant }, ...monthColumns, last],
    rows: [...groupBy(report.rows, ({ consultant }) => consultant.value)].map(([consultant, own]) => ({
      cells: [
        own[0].consultant.label,
        ...months.map((month) => own.filter((row) => row.month === month).map(cellOf)[0] ?? null),
        lastOf(own),
      ],
      links: ({ period }): Link[] =>
        [lists.timesheets, lists.absences].map((list) =>
          filtered(list, { consultant, month: period && monthOf(period.start) }),
        ),
    })),
  };
}

export function timelineView(report: Report): ReportView {
  return byPerson(
    report,
    words.timelineNote,
    drawBar,
    { key: 'soldUntil', label: words.soldUntil },
    ([{ soldUntil }]) => cell.day(soldUntil),
  );
}

export function benchView(report: Report): ReportView {
  const total = (rows: readonly Row[]): Cell =>
    cell.number(Math.round(sum(rows.map(({ benchDays }) => benchDays * 10))) / 10);
  return byPerson(report, words.benchNote, (row) => total([row]), { key: 'total', label: commonText.total }, total);
}

/** A row for each person and month, as a program wants it. */
export function staffingRows({ start, end, rows }: Report): ReportView {
  return {
    title: words.staffing,
    dates: { start, end },
    note: words.timelineNote,
    columns: [
      { key: 'consultant', label: commonText.consultant },
      { key: 'month', label: commonText.month },
      { key: 'workingDays', label: words.workingDays },
      { key: 'soldDays', label: words.sold },
      { key: 'awayDays', label: words.away },
      { key: 'benchDays', label: words.bench },
      { key: 'customers', label: commonText.customer },
      { key: 'supplier', label: commonText.supplier },
      { key: 'soldUntil', label: words.soldUntil },
    ],
    rows: rows.map((row) => ({
      cells: [
        row.consultant.label,
        cell.month(row.month),
        ...[row.workingDays, row.soldDays, row.awayDays, row.benchDays].map(cell.number),
        row.customers.map(({ label }) => label).join(', '),
        cell.option(row.supplier),
        cell.day(row.soldUntil),
      ],
    })),
  };
}

export function ordersView({ start, end, orders }: Report): ReportView {
  return {
    title: words.orders,
    dates: { start, end },
    note: words.ordersNote,
    columns: [
      { key: 'customer', label: commonText.customer },
      { key: 'agreement', label: commonText.agreement, isForPrograms: true },
      { key: 'service', label: words.service, isForPrograms: true },
      { key: 'consultants', label: commonText.consultant },
      { key: 'ordered', label: words.ordered, isForPrograms: true },
      { key: 'left', label: words.left },
      { key: 'pace', label: words.pace },
      { key: 'unused', label: words.unused, isForPrograms: true },
      { key: 'end', label: commonText.end },
      { key: 'runsOut', label: words.runsOut },
    ],
    rows: orders.map((order) => ({
      cells: [
        ...[order.customer, order.agreement, order.service].map(cell.option),
        order.consultants.map(({ label }) => label).join(', '),
        ...[order.ordered, order.left, order.pace, order.unused].map(cell.number),
        ...[order.end, order.runsOut].map(cell.day),
      ],
      links: () => [{ label: commonText.agreement, route: recordRoute('agreement', order.agreement.value) }],
    })),
  };
}
