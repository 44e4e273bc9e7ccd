import type { Transaction } from '../../src/api/areas/bank/transactions.ts';
import { bankText } from '../../src/i18n/bank/accounts.ts';
import { consoleText } from '../../src/i18n/console/shell.ts';
import type { Override, Route } from '../shell/route.ts';

const TRANSACTIONS = '/banking/transactions';

const sourceLists: Readonly<Record<Transaction['source']['type'], string>> = {
  revenue: '/income/revenues',
  expense: '/payments/expenses',
  'supplier-payment': '/payments/suppliers',
  'vendor-payment': '/payments/vendors',
  transfer: '/banking/transfers',
};

const transactions: Override<Transaction> = {
  noun: 'transaction',
  open: ({ source }) => `${sourceLists[source.type]}/${source.id}/update`,
};

const accounts: Override = {
  noun: 'account',
  keys: ({ app, row }) => [
    {
      keys: ['t'],
      label: bankText.transactions.many,
      unavailable: row ? undefined : consoleText.noRows,
      run: () => row && app.navigate(`${TRANSACTIONS}?account=${row.id}`),
    },
  ],
};

export const routes: readonly Route[] = [];

export const overrides: readonly Override[] = [transactions, accounts];
