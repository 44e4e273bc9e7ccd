import type * as z from 'zod/mini';
import type { Endpoint } from './core/endpoint.ts';

/** The endpoint table. An area is loaded when it is first called, so a command pays only for its own. */
export const areas = {
  absences: () => import('./areas/work/absences.ts'),
  accounts: () => import('./areas/bank/accounts.ts'),
  agreements: () => import('./areas/work/agreements.ts'),
  apiPermissions: () => import('./areas/people/api-permissions.ts'),
  audit: () => import('./areas/admin/audit.ts'),
  bankRules: () => import('./areas/books/bank-rules.ts'),
  bills: () => import('./areas/purchases/bills.ts'),
  categories: () => import('./areas/reference/categories.ts'),
  claims: () => import('./areas/purchases/claims.ts'),
  companies: () => import('./areas/admin/companies.ts'),
  contacts: () => import('./areas/reference/contacts.ts'),
  corrections: () => import('./areas/sales/corrections.ts'),
  credit: () => import('./areas/sales/credit.ts'),
  creditNotes: () => import('./areas/sales/credit-notes.ts'),
  currencies: () => import('./areas/reference/currencies.ts'),
  customerAccounts: () => import('./areas/sales/customer-accounts.ts'),
  dashboard: () => import('./areas/books/dashboard.ts'),
  emailTemplates: () => import('./areas/mail/email-templates.ts'),
  expenses: async () => ({ endpoints: (await import('./areas/purchases/payments.ts')).expenseEndpoints }),
  figures: () => import('./areas/books/figures.ts'),
  files: () => import('./areas/files.ts'),
  holidays: () => import('./areas/reference/holidays.ts'),
  imports: () => import('./areas/admin/imports.ts'),
  invoices: () => import('./areas/sales/invoices.ts'),
  items: () => import('./areas/reference/items.ts'),
  jobs: () => import('./areas/admin/jobs.ts'),
  journal: () => import('./areas/books/journal.ts'),
  languages: () => import('./areas/people/languages.ts'),
  platform: () => import('./areas/books/platform.ts'),
  mails: () => import('./areas/mail/mails.ts'),
  mailSettings: () => import('./areas/mail/mail-settings.ts'),
  messages: () => import('./areas/mail/messages.ts'),
  month: () => import('./areas/books/month.ts'),
  myMonth: () => import('./areas/books/my-month.ts'),
  otherIncome: async () => ({ endpoints: (await import('./areas/purchases/payments.ts')).incomeEndpoints }),
  paymentMethods: () => import('./areas/reference/payment-methods.ts'),
  paymentRuns: () => import('./areas/purchases/runs.ts'),
  permissions: () => import('./areas/people/permissions.ts'),
  plans: () => import('./areas/books/plans.ts'),
  quotes: () => import('./areas/sales/quotes.ts'),
  recovery: () => import('./areas/admin/recovery.ts'),
  reports: () => import('./areas/books/reports.ts'),
  revenues: () => import('./areas/sales/revenues.ts'),
  roles: () => import('./areas/people/roles.ts'),
  search: () => import('./areas/books/search.ts'),
  sending: () => import('./areas/sales/sending.ts'),
  session: () => import('./areas/people/session.ts'),
  settings: () => import('./areas/reference/settings.ts'),
  statements: () => import('./areas/books/reconciliation.ts'),
  supplierPayments: async () => ({
    endpoints: (await import('./areas/purchases/payments.ts')).supplierPaymentEndpoints,
  }),
  taxes: () => import('./areas/reference/taxes.ts'),
  team: () => import('./areas/books/team.ts'),
  timesheets: () => import('./areas/work/timesheets.ts'),
  tokens: () => import('./areas/people/tokens.ts'),
  transactions: () => import('./areas/bank/transactions.ts'),
  transfers: () => import('./areas/bank/transfers.ts'),
  users: () => import('./areas/admin/users.ts'),
  vendorPayments: async () => ({ endpoints: (await import('./areas/purchases/payments.ts')).vendorPaymentEndpoints }),
};

export type Area = keyof typeof areas;
export type EndpointsOf<A extends Area> = Awaited<ReturnType<(typeof areas)[A]>>['endpoints'];

/** An area and a verb, such as `invoices.markSent`. */
export type EndpointName = { [A in Area]: `${A}.${keyof EndpointsOf<A> & string}` }[Area];

type Named<N extends EndpointName> = N extends `${infer A extends Area}.${infer Verb}`
  ? EndpointsOf<A>[Verb & keyof EndpointsOf<A>]
  : never;

/** What a caller sends. */
export type Input<N extends EndpointName> = Named<N> extends { input: infer Schema } ? z.input<Schema> : never;
/** What a handler receives. */
export type Parsed<N extends EndpointName> = Named<N> extends { input: infer Schema } ? z.output<Schema> : never;
export type Output<N extends EndpointName> = Named<N> extends { output: infer Schema } ? z.output<Schema> : never;

export function splitName(name: string): { area: Area; verb: string } {
  const [area = '', verb = ''] = name.split('.');
  if (!Object.hasOwn(areas, area)) throw new Error(`No endpoint is named ${name}`);
  return { area: area as Area, verb };
}

async function endpointsOf(area: Area): Promise<Readonly<Record<string, Endpoint>>> {
  return (await areas[area]()).endpoints;
}

export async function loadEndpoint(name: string): Promise<Endpoint> {
  const { area, verb } = splitName(name);
  const found = (await endpointsOf(area))[verb];
  if (!found) throw new Error(`No endpoint is named ${name}`);
  return found;
}

export async function loadAllEndpoints(): Promise<Map<EndpointName, Endpoint>> {
  const all = new Map<EndpointName, Endpoint>();
  for (const area of Object.keys(areas) as Area[]) {
    for (const [verb, found] of Object.entries(await endpointsOf(area)))
      all.set(`${area}.${verb}` as EndpointName, found);
  }
  return all;
}
