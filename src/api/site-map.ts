import { screenText as names, otherNames, menuText as words } from '../i18n/console/menu.ts';
import type { Text } from '../i18n/text.ts';
import { type Access, admins, billers, everyone } from './core/endpoint.ts';

/** The menu, from the top, by the job to be done. A group with no label is a single entry. */
export const menuGroups = {
  dashboard: undefined,
  todo: undefined,
  myMonth: undefined,
  // All that a firm needs to bill its days, in the order in which it happens.
  business: words.business,
  timesheets: undefined,
  monthEnd: undefined,
  income: words.income,
  // What it may need besides.
  payments: words.payments,
  banking: words.banking,
  team: words.team,
  accounting: words.accounting,
  reports: words.reports,
  inbox: undefined,
  // What is set up once.
  lists: words.lists,
  settings: words.settings,
  administration: words.administration,
  myAccount: words.myAccount,
} satisfies Record<string, Text | undefined>;

export interface Place {
  readonly route: string;
  readonly menu: keyof typeof menuGroups;
  readonly label: Text;
  /** The roles that may open it by default. */
  readonly access: Access;
  /** The web permission that opens it. Places may share one, which the first of them names. */
  readonly permission: string;
  /** What the list of web permissions calls it. */
  readonly name: Text;
  /** The palette also finds it by these. */
  readonly aliases?: Text;
}

function place(
  route: string,
  menu: Place['menu'],
  label: Text,
  access: Access,
  unlike?: Partial<Pick<Place, 'permission' | 'name' | 'aliases'>>,
): Place {
  return { route, menu, label, access, permission: access === 'signed-in' ? access : route, name: label, ...unlike };
}

/** Every entry of the menu, in its group's order. The routes, the menu and the web permissions come from it. */
export const siteMap = {
  dashboard: place('/', 'dashboard', words.dashboard, everyone),
  todo: place('/todo', 'todo', words.todo, everyone, { permission: '/' }),
  inbox: place('/message/inbox', 'inbox', words.inbox, everyone, { permission: '/message/:box' }),

  invoices: place('/income/invoices', 'income', words.invoices, billers),
  creditNotes: place('/income/credit-notes', 'income', words.creditNotes, billers),
  revenues: place('/income/revenues', 'income', words.revenues, billers),
  otherIncome: place('/income/other', 'income', words.otherIncome, billers),
  platform: place('/platform', 'income', words.platform, billers),

  bills: place('/payments/bills', 'payments', words.bills, billers),
  paymentRuns: place('/payments/runs', 'payments', words.paymentRuns, billers, { aliases: otherNames.paymentRuns }),
  supplierPayments: place('/payments/suppliers', 'payments', words.suppliers, billers, {
    name: names.supplierPayments,
  }),
  vendorPayments: place('/payments/vendors', 'payments', words.vendors, billers, { name: names.vendorPayments }),
  expenses: place('/payments/expenses', 'payments', words.expenses, billers),

  accounts: place('/banking/accounts', 'banking', words.accounts, billers),
  transfers: place('/banking/transfers', 'banking', words.transfers, billers),
  transactions: place('/banking/transactions', 'banking', words.transactions, billers),
  reconciliation: place('/banking/reconcile', 'banking', words.reconciliation, billers, {
    aliases: otherNames.reconciliation,
  }),
  bankRules: place('/banking/rules', 'banking', words.bankRules, billers),
  forecast: place('/reports/forecast', 'banking', words.forecast, billers, { aliases: otherNames.forecast }),
  plans: place('/banking/plans', 'banking', words.plans, billers),

  timesheets: place('/timesheet', 'timesheets', words.timesheets, everyone, {
    permission: '/dashboard/timesheet',
    name: names.timesheets,
    aliases: otherNames.timesheets,
  }),
  myMonth: place('/my-month', 'myMonth', words.myMonth, everyone),
  absences: place('/absences', 'team', words.absences, everyone, { aliases: otherNames.absences }),
  claims: place('/claims', 'team', words.claims, everyone),
  staffing: place('/staffing', 'team', words.staffing, billers),
  monthEnd: place('/month-end', 'monthEnd', words.monthEnd, billers, { aliases: otherNames.monthEnd }),

  agreements: place('/business/agreements', 'business', words.agreements, billers, { aliases: otherNames.agreements }),
  customers: place('/business/customers', 'business', words.customers, billers, { name: names.customersAndCategories }),
  suppliers: place('/business/suppliers', 'business', words.suppliers, billers),
  vendors: place('/business/vendors', 'business', words.vendors, billers),
  items: place('/business/items', 'lists', words.items, billers),
  categories: place('/business/categories', 'lists', words.categories, billers, {
    permission: '/business/customers',
  }),
  currencies: place('/business/currencies', 'lists', words.currencies, billers),
  taxes: place('/business/taxes', 'lists', words.taxes, billers),
  paymentMethods: place('/business/payments', 'lists', words.paymentMethods, billers, {
    aliases: otherNames.paymentMethods,
  }),

  overview: place('/reports', 'reports', words.overview, billers, { name: names.reportsOverview }),
  incomeReport: place('/reports/income', 'reports', words.incomeReport, billers, { name: names.incomeReport }),
  paymentReport: place('/reports/payment', 'reports', words.paymentReport, billers, { name: names.paymentReport }),
  profitReport: place('/reports/profit', 'reports', words.profit, billers, { name: names.profitReport }),
  agedReport: place('/reports/aged', 'income', words.aged, billers, { aliases: otherNames.agedReport }),
  payablesReport: place('/reports/payables', 'payments', words.payables, billers),
  vatReport: place('/reports/vat', 'accounting', words.vat, billers, { name: names.vatReport }),
  vatReturn: place('/reports/vat-return', 'accounting', words.vatReturn, billers, { aliases: otherNames.vatReturn }),
  desReport: place('/reports/des', 'accounting', words.des, billers),
  accrualsReport: place('/reports/accruals', 'accounting', words.accruals, billers),
  journals: place('/journals', 'accounting', words.journals, billers, {
    permission: '/month-end',
    aliases: otherNames.journals,
  }),
  marginReport: place('/reports/margin', 'reports', words.margin, billers, { name: names.marginReport }),
  utilisationReport: place('/reports/utilisation', 'team', words.utilisation, billers),
  absenceReport: place('/reports/absences', 'team', words.payroll, billers, { name: names.absenceReport }),

  companyInfo: place('/settings/companyinfo', 'settings', words.myCompany, admins, { aliases: otherNames.companyInfo }),
  localization: place('/settings/localization', 'settings', words.localization, admins, {
    aliases: otherNames.localization,
  }),
  invoiceSettings: place('/settings/invoice', 'settings', words.invoices, admins, {
    name: names.invoiceSettings,
    aliases: otherNames.numbering,
  }),
  agreementSettings: place('/settings/agreement', 'settings', words.agreements, admins, {
    name: names.agreementSettings,
    aliases: otherNames.numbering,
  }),
  timesheetSettings: place('/settings/timesheet', 'settings', words.timesheets, admins, {
    name: names.timesheetSettings,
    aliases: otherNames.numbering,
  }),
  claimSettings: place('/settings/claims', 'settings', words.claims, admins, { name: names.claimSettings }),
  accountSettings: place('/settings/accounts', 'settings', words.ledger, admins),
  contactSettings: place('/settings/contacts', 'settings', words.contacts, admins, {
    name: names.contactSettings,
    aliases: otherNames.numbering,
  }),
  holidays: place('/settings/holidays', 'settings', words.holidays, admins),
  outgoingMail: place('/settings/mail', 'settings', words.outgoingMail, admins, { aliases: otherNames.outgoingMail }),
  platformSettings: place('/settings/platform', 'settings', words.platform, admins, { name: words.platformSettings }),
  emailTemplates: place('/settings/emailtemplates', 'settings', words.emailTemplates, admins),

  users: place('/settings/users', 'administration', words.users, admins),
  roles: place('/settings/roles', 'administration', words.roles, admins),
  webPermissions: place('/settings/permission', 'administration', words.webPermissions, 'superadmin'),
  apiPermissions: place('/settings/apipermission', 'administration', words.apiPermissions, 'superadmin'),
  languages: place('/settings/languages', 'administration', words.languages, 'superadmin'),
  companies: place('/settings/companies', 'administration', words.companies, 'superadmin'),
  audit: place('/settings/audit', 'administration', words.audit, admins),

  profile: place('/me', 'myAccount', words.profile, 'signed-in', { aliases: otherNames.profile }),
  preferences: place('/me/preferences', 'myAccount', words.preferences, 'signed-in', {
    aliases: otherNames.preferences,
  }),
};

/** The place that names each web permission. Those of a superadmin come last. */
export function webPermissions(): Place[] {
  const places = Object.values(siteMap).filter(({ access }) => access !== 'signed-in');
  const isReserved = ({ access }: Place): number => Number(access === 'superadmin');
  return places
    .filter((place) => place === places.find(({ permission }) => permission === place.permission))
    .sort((one, other) => isReserved(one) - isReserved(other));
}
