import type { StatementLine } from '../../api/areas/books/reconciliation.ts';
import { reconciliationText } from '../../i18n/books/reconciliation.ts';
import { commonText } from '../../i18n/core/common.ts';
import { type Choice, cell } from '../core/cell.ts';
import { dateColumn, moneyColumn, textColumn } from '../core/columns.ts';
import { idColumn } from '../core/common.ts';
import type { Column } from '../core/resource.ts';

export const lineStatuses: readonly Choice[] = [
  { value: 'unmatched', name: 'unmatched', label: reconciliationText.unmatched, tone: 'warning' },
  { value: 'matched', name: 'matched', label: reconciliationText.matched, tone: 'success' },
];

export const statementColumns: readonly Column<StatementLine>[] = [
  { ...idColumn, priority: 1 },
  dateColumn,
  moneyColumn('amount', commonText.amount),
  textColumn('label', reconciliationText.label, 1),
  {
    key: 'status',
    label: commonText.status,
    priority: 1,
    cell: (row) => cell.choice(lineStatuses, row.matched ? 'matched' : 'unmatched'),
  },
  { key: 'account', label: commonText.account, priority: 4, cell: (row) => cell.option(row.account) },
  { key: 'currency', label: commonText.currency, priority: 'pipe', cell: (row) => cell.option(row.currency) },
  { key: 'counterparty', label: reconciliationText.counterparty, priority: 'pipe', cell: (row) => row.counterparty },
  { key: 'reference', label: commonText.reference, priority: 'pipe', cell: (row) => row.reference },
];
