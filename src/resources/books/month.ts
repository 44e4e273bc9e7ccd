import type { Bill, MonthBoard, MonthRow } from '../../api/areas/books/month.ts';
import type { Notice } from '../../api/core/shapes.ts';
import { DOUBTFUL, someOf } from '../../domain/findings/finding.ts';
import { monthText } from '../../i18n/books/month.ts';
import { commonText } from '../../i18n/core/common.ts';
import { strictText } from '../../i18n/sales/findings.ts';
import { joined, type Text, verbatim } from '../../i18n/text.ts';
import { roundTripText } from '../../i18n/work/round-trip.ts';
import { calendarText } from '../../i18n/work/timesheet-calendar.ts';
import { type Cell, type Choice, cell, type Formats, showCell } from '../core/cell.ts';
import { byCause } from '../core/findings.ts';
import type { Column } from '../core/resource.ts';

/** A program reads `waiting`, as for a timesheet that was handed in. */
const draft: Choice = { value: 'draft', name: 'waiting', label: commonText.draft, tone: 'danger' };

export const monthStateChoices: readonly Choice[] = [
  { value: 'missing', name: 'missing', label: monthText.missing, tone: 'danger' },
  draft,
  { value: 'waiting', name: 'waiting', label: monthText.waiting, tone: 'warning' },
  { value: 'unsigned', name: 'unsigned', label: roundTripText.unsigned, tone: 'warning' },
  { value: 'ready', name: 'ready', label: monthText.ready, tone: 'info' },
  { value: 'billed', name: 'billed', label: monthText.billed, tone: 'success' },
  { value: 'cost', name: 'cost', label: monthText.costOnly, tone: 'neutral' },
];

/** The value of a row's choice. */
export function shownState({ state, isDraft }: MonthRow): Choice['value'] {
  return isDraft ? draft.value : state;
}

/** A pipe gets their codes, and a person a mark. */
const findingsColumn: Column<Pick<MonthRow, 'findings'>> = {
  key: 'findings',
  label: strictText.findings,
  priority: 'pipe',
  cell: ({ findings }) => [...new Set(findings.map(({ code }) => code))].join(','),
};

const mark: Choice = { value: '!', name: '!', label: verbatim('!'), tone: 'warning' };

function marked<Row extends Pick<MonthRow, 'findings'>>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
): readonly Column<Row>[] {
  if (rows.every(({ findings }) => findings.length === 0)) return columns;
  const cell = ({ findings }: Row): Cell => (findings.length > 0 ? { kind: 'choice', value: mark } : null);
  return [{ key: 'doubtful', label: verbatim(''), priority: 1, cell }, ...columns];
}

export const boardColumns: readonly Column<MonthRow>[] = [
  { key: 'agreement', label: commonText.agreement, priority: 3, cell: (row) => cell.option(row.agreement) },
  { key: 'customer', label: commonText.customer, priority: 1, cell: (row) => cell.option(row.customer) },
  { key: 'consultant', label: commonText.consultant, priority: 1, cell: (row) => cell.option(row.consultant) },
  {
    key: 'state',
    label: commonText.status,
    priority: 1,
    cell: (row) => cell.choice(monthStateChoices, shownState(row)),
  },
  { key: 'days', label: commonText.days, priority: 1, cell: (row) => cell.number(row.days) },
  { key: 'amount', label: monthText.amount, priority: 1, cell: (row) => cell.money(row.amount, row.currency) },
  { key: 'cost', label: monthText.cost, priority: 3, cell: (row) => cell.money(row.cost, row.currency) },
  { key: 'margin', label: monthText.margin, priority: 2, cell: (row) => cell.money(row.margin, row.currency) },
  { key: 'daysLeft', label: monthText.daysLeft, priority: 3, cell: (row) => cell.number(row.daysLeft) },
  { key: 'timesheet', label: monthText.timesheet, priority: 5, cell: (row) => cell.option(row.timesheet) },
  { key: 'invoice', label: commonText.invoice, priority: 4, cell: (row) => cell.option(row.invoice) },
  { key: 'currency', label: commonText.currency, priority: 'pipe', cell: (row) => cell.option(row.currency) },
  { key: 'kind', label: monthText.kind, priority: 'pipe', cell: (row) => row.kind },
  { key: 'name', label: monthText.item, priority: 'pipe', cell: (row) => row.name },
  findingsColumn,
];

/** A terminal has no room for another column, so a milestone or a subscription is named where a consultant would be. */
export function shownBoardColumns(rows: readonly MonthRow[]): readonly Column<MonthRow>[] {
  const columns = marked(boardColumns, rows);
  if (rows.every(({ kind }) => kind === 'time')) return columns;
  return columns.map((column) => {
    if (column.key === 'consultant')
      return { ...column, label: monthText.billedFor, cell: (row) => row.name || column.cell(row) };
    return ['days', 'daysLeft'].includes(column.key)
      ? { ...column, cell: (row) => (row.kind === 'time' ? column.cell(row) : null) }
      : column;
  });
}

export function boardTotals({ totals }: MonthBoard, formats: Formats): Text {
  const money = (amount: number): string => showCell(cell.money(amount, totals.currency), formats);
  const days = calendarText.days({ days: showCell(cell.number(totals.days), formats), count: totals.days });
  return monthText.totals({
    days,
    amount: money(totals.amount),
    cost: money(totals.cost),
    margin: money(totals.margin),
  });
}

/** Names those whom no row shows, and who should have a timesheet. */
export function unseenOn({ withoutTimesheet }: MonthBoard): Text | undefined {
  const names = withoutTimesheet.map(({ label }) => label);
  return names.length > 0 ? monthText.withoutTimesheet({ names: someOf(names) }) : undefined;
}

function stepsCell({ steps }: Bill): Cell {
  const name = steps.join(',');
  return { kind: 'choice', value: { value: name, name, label: joined(steps.map((step) => monthText[step])) } };
}

export const billColumns: readonly Column<Bill>[] = [
  {
    key: 'id',
    label: commonText.id,
    priority: 'pipe',
    cell: (row) => (row.invoice ? cell.id(Number(row.invoice.value)) : null),
  },
  { key: 'invoice', label: commonText.invoice, priority: 1, cell: (row) => cell.option(row.invoice) },
  { key: 'timesheet', label: monthText.timesheet, priority: 2, cell: (row) => cell.option(row.timesheet) },
  { key: 'agreement', label: commonText.agreement, priority: 3, cell: (row) => cell.option(row.agreement) },
  { key: 'customer', label: commonText.customer, priority: 1, cell: (row) => cell.option(row.customer) },
  { key: 'total', label: commonText.total, priority: 1, cell: (row) => cell.money(row.total, row.currency) },
  { key: 'currency', label: commonText.currency, priority: 'pipe', cell: (row) => cell.option(row.currency) },
  { key: 'steps', label: monthText.steps, priority: 1, cell: stepsCell },
  { key: 'items', label: monthText.billedFor, priority: 'pipe', cell: (row) => row.items.join(', ') },
  findingsColumn,
];

/** What a bill is for, in a few words. */
export function billName({ items }: Bill): string {
  return items.length > 2 ? `${items[0]} +${items.length - 1}` : items.join(', ');
}

export function shownBillColumns(rows: readonly Bill[]): readonly Column<Bill>[] {
  const columns = marked(billColumns, rows);
  if (rows.every(({ timesheet }) => timesheet)) return columns;
  return columns.map((column) =>
    column.key === 'timesheet' ? { ...column, label: monthText.billedFor, cell: billName } : column,
  );
}

export function findingsIn(rows: readonly (Bill | MonthRow)[]): Notice[] {
  return byCause(rows.map((row) => [(row.invoice ?? row.timesheet ?? row.agreement).label, row.findings]));
}

export function isHeld({ error }: Bill): boolean {
  return error?.code === DOUBTFUL;
}

export function lockState(lockedThrough: string | null): Text {
  return lockedThrough ? monthText.lockedThrough({ month: lockedThrough }) : monthText.nothingLocked;
}
