import type { Transfer } from '../../api/areas/bank/transfers.ts';
import { siteMap } from '../../api/site-map.ts';
import { bankText as words } from '../../i18n/bank/accounts.ts';
import { commonText } from '../../i18n/core/common.ts';
import { cell } from '../core/cell.ts';
import { dateColumn, moneyColumn, optionColumn, textColumn, unsorted } from '../core/columns.ts';
import { accountField, asFilter, dateField, idColumn, notesField, paymentMethodField } from '../core/common.ts';
import { linksTo } from '../core/overview.ts';
import type { Resource } from '../core/resource.ts';

export const transfers: Resource<Transfer> = {
  noun: 'transfer',
  area: 'transfers',
  labels: words.transfers,
  route: siteMap.transfers.route,
  recordRoutes: ['/banking/transfer'],
  columns: [
    idColumn,
    dateColumn,
    optionColumn('fromAccount', words.fromAccount, 1),
    optionColumn('toAccount', words.toAccount, 1),
    moneyColumn('amount', commonText.amount),
    { key: 'toAmount', label: words.toAmount, priority: 3, cell: (row) => cell.money(row.toAmount, row.toCurrency) },
    optionColumn('paymentMethod', commonText.paymentMethod, 5),
    textColumn('notes', commonText.notes, 4),
    unsorted(optionColumn('currency', commonText.currency, 'pipe')),
    unsorted(optionColumn('toCurrency', words.toCurrency, 'pipe')),
  ],
  ranges: true,
  filters: [asFilter(accountField)],
  instantSearch: true,
  fields: [
    { ...accountField, name: 'fromAccount', label: words.fromAccount },
    {
      name: 'toAccount',
      label: words.toAccount,
      kind: 'reference',
      required: true,
      options: () => ({ endpoint: 'accounts.options' }),
    },
    { name: 'amount', label: commonText.amount, kind: 'decimal', required: true },
    { name: 'toAmount', label: words.toAmount, kind: 'decimal', hint: words.toAmountHint, notDuplicated: true },
    dateField,
    paymentMethodField,
    notesField,
  ],
  links: ({ fromAccount, toAccount }) => linksTo('account', fromAccount, toAccount),
  example: '--to-account Savings --amount 5000',
  nameOf: (row) => `${row.fromAccount.label} → ${row.toAccount.label}`,
};
