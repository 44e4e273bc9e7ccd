import type { PurchaseRow } from '../../api/areas/books/month.ts';
import { commonText } from '../../i18n/core/common.ts';
import { billText as words } from '../../i18n/purchases/bills.ts';
import type { Cell, Choice } from '../core/cell.ts';
import { cell } from '../core/cell.ts';
import type { Column } from '../core/resource.ts';
import { billStatusChoices } from '../purchases/bill-cells.ts';

export const purchaseStateChoices: readonly Choice[] = [
  { value: 'awaited', name: 'awaited', label: words.awaited, tone: 'warning' },
  { value: 'differs', name: 'differs', label: words.differs, tone: 'danger' },
  ...billStatusChoices.filter(({ value }) => value !== 'refused'),
];

/** Blank until there is a bill. */
function ofBills(row: PurchaseRow, amount: number): Cell {
  return row.bills.length > 0 ? cell.money(amount, row.currency) : null;
}

export const purchaseColumns: readonly Column<PurchaseRow>[] = [
  { key: 'supplier', label: commonText.supplier, priority: 1, cell: (row) => cell.option(row.supplier) },
  { key: 'agreement', label: commonText.agreement, priority: 2, cell: (row) => cell.option(row.agreement) },
  { key: 'state', label: commonText.status, priority: 1, cell: (row) => cell.choice(purchaseStateChoices, row.state) },
  { key: 'days', label: commonText.days, priority: 1, cell: (row) => cell.number(row.days) },
  { key: 'expected', label: words.expected, priority: 1, cell: (row) => cell.money(row.expected, row.currency) },
  { key: 'billed', label: words.billed, priority: 3, cell: (row) => ofBills(row, row.billed) },
  { key: 'difference', label: words.difference, priority: 1, cell: (row) => ofBills(row, row.difference) },
  {
    key: 'differenceDays',
    label: words.differenceDays,
    priority: 4,
    cell: ({ differenceDays }) => (differenceDays ? cell.number(differenceDays) : null),
  },
  {
    key: 'bills',
    label: words.labels.many,
    priority: 4,
    cell: (row) => row.bills.map(({ label }) => label).join(', '),
  },
  { key: 'currency', label: commonText.currency, priority: 'pipe', cell: (row) => cell.option(row.currency) },
];
