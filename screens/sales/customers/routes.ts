import { siteMap } from '../../../src/api/site-map.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { customerReminderText } from '../../../src/i18n/sales/customer-reminders.ts';
import { accountStatementText } from '../../../src/i18n/sales/statements.ts';
import { keyOf, type Stored } from '../../../src/resources/core/resource.ts';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import type { ListContext, Override, Route } from '../../shell/route.ts';

const LIST = siteMap.customers.route;
const REMINDERS = `${LIST}/reminders`;

export function statementRoute(customer: string | number): string {
  return `${LIST}/${customer}/statement`;
}

export const routes: readonly Route[] = [
  { paths: [statementRoute('{id}')], parent: LIST, load: async () => (await import('./statement.tsx')).Statement },
  { paths: [REMINDERS], parent: LIST, load: async () => (await import('./reminders.tsx')).Reminders },
];

function rowKeys(app: App, row: Stored | undefined): Binding[] {
  const unavailable = row ? undefined : consoleText.noRows;
  const open = (): unknown => row && app.navigate(statementRoute(keyOf(row)));
  return [
    { keys: ['x'], label: accountStatementText.title, needs: 'customerAccounts.statement', unavailable, run: open },
  ];
}

function keys({ app }: ListContext): Binding[] {
  const needs = 'customerAccounts.dueReminders';
  return [{ keys: ['R'], label: customerReminderText.title, needs, run: () => app.navigate(REMINDERS) }];
}

export const overrides: readonly Override[] = [{ noun: 'customer', rowKeys, keys }];
