import { type Access, admins, billers, everyone, type Route } from './core/endpoint.ts';

interface NamedPermission {
  /** Not a call, but listed and granted among them. */
  readonly route: Route;
  readonly summary: string;
  readonly access: Access;
}

/** What no single route expresses. */
export const namedPermissions = {
  timesheetsOfOthers: {
    route: 'GET /timesheets#others',
    summary: 'See and change the timesheets of others',
    access: billers,
  },
} satisfies Record<string, NamedPermission>;

export type PermissionName = keyof typeof namedPermissions;

/** The web permissions: the screens that a role may open, with the roles that get each by default. */
export const screenPermissions: readonly (readonly [route: string, name: string, access: Access])[] = [
  ['/', 'Dashboard', everyone],
  ['/message/:box', 'Inbox', everyone],
  ['/income/invoices', 'Invoices', billers],
  ['/income/credit-notes', 'Credit notes', billers],
  ['/income/revenues', 'Revenues', billers],
  ['/payments/suppliers', 'Supplier payments', billers],
  ['/payments/vendors', 'Vendor payments', billers],
  ['/payments/expenses', 'Expenses', billers],
  ['/banking/accounts', 'Accounts', billers],
  ['/banking/transfers', 'Transfers', billers],
  ['/banking/transactions', 'Transactions', billers],
  ['/banking/reconcile', 'Reconciliation', billers],
  ['/dashboard/timesheet', 'Timesheets', everyone],
  ['/month-end', 'Month end', billers],
  ['/business/agreements', 'Agreements', billers],
  ['/business/customers', 'Customers and categories', billers],
  ['/business/suppliers', 'Suppliers', billers],
  ['/business/vendors', 'Vendors', billers],
  ['/business/items', 'Items', billers],
  ['/business/currencies', 'Currencies', billers],
  ['/business/taxes', 'Taxes', billers],
  ['/business/payments', 'Payment methods', billers],
  ['/reports', 'Reports overview', billers],
  ['/reports/income', 'Income report', billers],
  ['/reports/payment', 'Payment report', billers],
  ['/reports/profit', 'Profit report', billers],
  ['/reports/aged', 'Aged balance', billers],
  ['/reports/vat', 'VAT report', billers],
  ['/reports/margin', 'Margin report', billers],
  ['/settings/companyinfo', 'My company', admins],
  ['/settings/localization', 'Localization', admins],
  ['/settings/invoice', 'Invoice settings', admins],
  ['/settings/agreement', 'Agreement settings', admins],
  ['/settings/timesheet', 'Timesheet settings', admins],
  ['/settings/contacts', 'Contact settings', admins],
  ['/settings/holidays', 'Holidays', admins],
  ['/settings/mail', 'Outgoing mail', admins],
  ['/settings/emailtemplates', 'Email templates', admins],
  ['/settings/users', 'Users', admins],
  ['/settings/roles', 'Roles', admins],
  ['/settings/audit', 'Audit log', admins],
  ['/settings/permission', 'Web permissions', 'superadmin'],
  ['/settings/apipermission', 'API permissions', 'superadmin'],
  ['/settings/languages', 'Languages', 'superadmin'],
  ['/settings/companies', 'Companies', 'superadmin'],
];
