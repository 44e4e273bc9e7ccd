import { menuText as words } from '../../../src/i18n/console/menu.ts';
import type { Text } from '../../../src/i18n/text.ts';
import type { App } from '../app.ts';
import { matchRoute } from '../route.ts';

export interface MenuEntry {
  readonly label: Text;
  readonly route: string;
}

/** One with no label is a single entry at the top level. */
export interface MenuGroup {
  readonly label?: Text;
  readonly entries: readonly MenuEntry[];
}

function group(label: Text | undefined, entries: Readonly<Record<string, Text>>): MenuGroup {
  return { label, entries: Object.entries(entries).map(([route, name]) => ({ route, label: name })) };
}

const wholeMenu: readonly MenuGroup[] = [
  group(undefined, { '/': words.dashboard }),
  group(words.income, {
    '/income/invoices': words.invoices,
    '/income/credit-notes': words.creditNotes,
    '/income/revenues': words.revenues,
  }),
  group(undefined, { '/timesheet': words.timesheets }),
  group(undefined, { '/month-end': words.monthEnd }),
  group(words.payments, {
    '/payments/suppliers': words.suppliers,
    '/payments/vendors': words.vendors,
    '/payments/expenses': words.expenses,
  }),
  group(words.banking, {
    '/banking/accounts': words.accounts,
    '/banking/transfers': words.transfers,
    '/banking/transactions': words.transactions,
    '/banking/reconcile': words.reconciliation,
  }),
  group(words.business, {
    '/business/agreements': words.agreements,
    '/business/customers': words.customers,
    '/business/suppliers': words.suppliers,
    '/business/vendors': words.vendors,
    '/business/items': words.items,
    '/business/categories': words.categories,
    '/business/currencies': words.currencies,
    '/business/taxes': words.taxes,
    '/business/payments': words.paymentMethods,
  }),
  group(words.reports, {
    '/reports': words.overview,
    '/reports/income': words.incomeReport,
    '/reports/payment': words.paymentReport,
    '/reports/profit': words.profit,
    '/reports/aged': words.aged,
    '/reports/vat': words.vat,
    '/reports/margin': words.margin,
  }),
  group(undefined, { '/message/inbox': words.inbox }),
  group(words.settings, {
    '/settings/companyinfo': words.myCompany,
    '/settings/localization': words.localization,
    '/settings/invoice': words.invoices,
    '/settings/agreement': words.agreements,
    '/settings/timesheet': words.timesheets,
    '/settings/contacts': words.contacts,
    '/settings/holidays': words.holidays,
    '/settings/mail': words.outgoingMail,
    '/settings/emailtemplates': words.emailTemplates,
  }),
  group(words.administration, {
    '/settings/users': words.users,
    '/settings/roles': words.roles,
    '/settings/permission': words.webPermissions,
    '/settings/apipermission': words.apiPermissions,
    '/settings/languages': words.languages,
    '/settings/companies': words.companies,
    '/settings/audit': words.audit,
  }),
  group(words.myAccount, { '/me': words.profile, '/me/preferences': words.preferences }),
];

/** The entries that are both routed and permitted. */
export function menuOf(app: App): MenuGroup[] {
  return wholeMenu
    .map(({ label, entries }) => ({ label, entries: entries.filter(({ route }) => app.canOpen(route)) }))
    .filter(({ entries }) => entries.length > 0);
}

export interface MenuPlace {
  readonly group: MenuGroup;
  readonly entry: MenuEntry;
}

/** The entry that a path belongs to. */
export function placeOf(app: App, menu: readonly MenuGroup[], path: string): MenuPlace | undefined {
  const { routes } = app.routeMap;
  const places = menu.flatMap((owner) => owner.entries.map((entry) => ({ group: owner, entry })));
  const route = matchRoute(routes, path)?.route;
  return (
    places.find(({ entry }) => entry.route === path) ??
    places.find(({ entry }) => entry.route === route?.parent) ??
    places.find(({ entry }) => matchRoute(routes, entry.route)?.route === route)
  );
}
