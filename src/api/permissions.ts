import { menuText, screenText } from '../i18n/console/menu.ts';
import { summaryText } from '../i18n/core/call-summaries.ts';
import type { Text } from '../i18n/text.ts';
import { type Access, admins, billers, everyone, type Route } from './core/endpoint.ts';

interface NamedPermission {
  /** Not a call, but listed and granted among them. */
  readonly route: Route;
  readonly summary: Text;
  readonly access: Access;
}

/** What no single route expresses. */
export const namedPermissions = {
  timesheetsOfOthers: {
    route: 'GET /timesheets#others',
    summary: summaryText.timesheetsOfOthers,
    access: billers,
  },
} satisfies Record<string, NamedPermission>;

export type PermissionName = keyof typeof namedPermissions;

/** The web permissions: the screens that a role may open, with the roles that get each by default. */
export const screenPermissions: readonly (readonly [route: string, name: Text, access: Access])[] = [
  ['/', menuText.dashboard, everyone],
  ['/message/:box', menuText.inbox, everyone],
  ['/income/invoices', menuText.invoices, billers],
  ['/income/credit-notes', menuText.creditNotes, billers],
  ['/income/revenues', menuText.revenues, billers],
  ['/payments/suppliers', screenText.supplierPayments, billers],
  ['/payments/vendors', screenText.vendorPayments, billers],
  ['/payments/expenses', menuText.expenses, billers],
  ['/banking/accounts', menuText.accounts, billers],
  ['/banking/transfers', menuText.transfers, billers],
  ['/banking/transactions', menuText.transactions, billers],
  ['/banking/reconcile', menuText.reconciliation, billers],
  ['/dashboard/timesheet', screenText.timesheets, everyone],
  ['/month-end', menuText.monthEnd, billers],
  ['/business/agreements', menuText.agreements, billers],
  ['/business/customers', screenText.customersAndCategories, billers],
  ['/business/suppliers', menuText.suppliers, billers],
  ['/business/vendors', menuText.vendors, billers],
  ['/business/items', menuText.items, billers],
  ['/business/currencies', menuText.currencies, billers],
  ['/business/taxes', menuText.taxes, billers],
  ['/business/payments', menuText.paymentMethods, billers],
  ['/reports', screenText.reportsOverview, billers],
  ['/reports/income', screenText.incomeReport, billers],
  ['/reports/payment', screenText.paymentReport, billers],
  ['/reports/profit', screenText.profitReport, billers],
  ['/reports/aged', menuText.aged, billers],
  ['/reports/vat', screenText.vatReport, billers],
  ['/reports/margin', screenText.marginReport, billers],
  ['/settings/companyinfo', menuText.myCompany, admins],
  ['/settings/localization', menuText.localization, admins],
  ['/settings/invoice', screenText.invoiceSettings, admins],
  ['/settings/agreement', screenText.agreementSettings, admins],
  ['/settings/timesheet', screenText.timesheetSettings, admins],
  ['/settings/contacts', screenText.contactSettings, admins],
  ['/settings/holidays', menuText.holidays, admins],
  ['/settings/mail', menuText.outgoingMail, admins],
  ['/settings/emailtemplates', menuText.emailTemplates, admins],
  ['/settings/users', menuText.users, admins],
  ['/settings/roles', menuText.roles, admins],
  ['/settings/audit', menuText.audit, admins],
  ['/settings/permission', menuText.webPermissions, 'superadmin'],
  ['/settings/apipermission', menuText.apiPermissions, 'superadmin'],
  ['/settings/languages', menuText.languages, 'superadmin'],
  ['/settings/companies', menuText.companies, 'superadmin'],
];
