import type { Output } from '../../api/index.ts';
import { siteMap } from '../../api/site-map.ts';
import { bankText as words } from '../../i18n/bank/accounts.ts';
import { commonText } from '../../i18n/core/common.ts';
import { moneyColumn, optionColumn, textColumn } from '../core/columns.ts';
import { currencyField, enabledChoices, enabledColumn, enabledField, idColumn, stampColumns } from '../core/common.ts';
import type { Values } from '../core/field.ts';
import type { Resource } from '../core/resource.ts';
import { accountCodeField, defaultColumn, defaultField, nameField } from '../reference/fields.ts';

const hasTransactions = (account: Values): boolean => account.hasTransactions === true;

export const accounts: Resource<Output<'accounts.get'>> = {
  noun: 'account',
  area: 'accounts',
  labels: words.accounts,
  route: siteMap.accounts.route,
  recordRoutes: ['/banking/account'],
  columns: [
    idColumn,
    textColumn('name', commonText.name, 1),
    textColumn('number', commonText.number, 4),
    optionColumn('currency', commonText.currency, 4),
    moneyColumn('balance', words.balance),
    textColumn('bankName', words.bankName, 3),
    defaultColumn,
    enabledColumn,
    ...stampColumns,
  ],
  statuses: enabledChoices,
  ranges: true,
  instantSearch: true,
  fields: [
    nameField,
    { name: 'number', label: commonText.number, kind: 'text', required: true, hint: words.numberHint },
    { ...currencyField, readOnlyOnUpdate: hasTransactions },
    {
      name: 'balance',
      label: words.balance,
      kind: 'decimal',
      required: true,
      hint: words.balanceHint,
      readOnlyOnUpdate: hasTransactions,
      notDuplicated: true,
      initial: () => 0,
    },
    { name: 'bankName', label: words.bankName, kind: 'text', required: true },
    { name: 'bankPhone', label: words.bankPhone, kind: 'text', required: true },
    { name: 'bankAddress', label: words.bankAddress, kind: 'text', required: true },
    accountCodeField,
    defaultField,
    enabledField,
  ],
  overview: async (account, reader) => (await import('./account-page.ts')).accountOverview(account, reader),
  page: {
    table: 'accounts',
    related: ['transaction', 'revenue', 'expense'].map((noun) => ({ noun, by: 'account' })),
  },
  example:
    "--name Savings --number 0042 --balance 10000 --bank-name 'Banque Exemple' --bank-phone '+33 3 53 01 00 01' --bank-address Lille",
  nameOf: (row) => row.name,
};
