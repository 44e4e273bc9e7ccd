import type { Transaction } from '../../src/api/areas/bank/transactions.ts';
import { siteMap } from '../../src/api/site-map.ts';
import { bankText } from '../../src/i18n/bank/accounts.ts';
import { consoleText } from '../../src/i18n/console/shell.ts';
import { recordRoute } from '../../src/resources/core/record-routes.ts';
import type { Override } from '../shell/route.ts';

const TRANSACTIONS = siteMap.transactions.route;

const transactions: Override<Transaction> = {
  noun: 'transaction',
  open: ({ source }) => recordRoute(source.type, source.id),
};

const accounts: Override = {
  noun: 'account',
  rowKeys: (app, row) => [
    {
      keys: ['t'],
      label: bankText.transactions.many,
      unavailable: row ? undefined : consoleText.noRows,
      run: () => row && app.navigate(`${TRANSACTIONS}?account=${row.id}`),
    },
  ],
};

export const overrides: readonly Override[] = [transactions, accounts];
