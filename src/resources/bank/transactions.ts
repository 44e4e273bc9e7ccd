import type { Transaction } from '../../api/areas/bank/transactions.ts';
import { siteMap } from '../../api/site-map.ts';
import { bankText as words } from '../../i18n/bank/accounts.ts';
import { commonText } from '../../i18n/core/common.ts';
import { cell } from '../core/cell.ts';
import { dateColumn, moneyColumn, optionColumn, textColumn, unsorted } from '../core/columns.ts';
import { accountField, asFilter, idColumn } from '../core/common.ts';
import { linksTo } from '../core/overview.ts';
import type { Resource } from '../core/resource.ts';

export const transactions: Resource<Transaction> = {
  noun: 'transaction',
  area: 'transactions',
  labels: words.transactions,
  route: siteMap.transactions.route,
  columns: [
    idColumn,
    dateColumn,
    optionColumn('account', commonText.account, 2),
    unsorted(textColumn('description', words.label, 1)),
    moneyColumn('amount', commonText.amount),
    optionColumn('currency', commonText.currency, 5),
    optionColumn('category', commonText.category, 3),
    optionColumn('paymentMethod', commonText.paymentMethod, 5),
    textColumn('reference', commonText.reference, 4),
    {
      key: 'created',
      label: commonText.created,
      sort: 'created',
      priority: 5,
      cell: (row) => cell.instant(row.created),
    },
    { key: 'source', label: words.source, priority: 'pipe', cell: (row) => row.source.type },
    { key: 'sourceId', label: words.sourceId, priority: 'pipe', cell: (row) => cell.id(row.source.id) },
  ],
  ranges: true,
  filters: [
    asFilter(accountField),
    {
      name: 'category',
      label: commonText.category,
      kind: 'reference',
      options: () => ({ endpoint: 'categories.options' }),
    },
  ],
  instantSearch: true,
  empty: words.noTransaction,
  fields: [],
  links: ({ source, description, account }) => [
    ...linksTo(source.type, { value: source.id, label: description }),
    ...linksTo('account', account),
  ],
  example: '',
  nameOf: (row) => row.description,
};
