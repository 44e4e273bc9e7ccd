import type * as z from 'zod/mini';
import type { Endpoint } from './core/endpoint.ts';

/** The endpoint table. An area is loaded when it is first called, so a command pays only for its own. */
export const areas = {
  accounts: () => import('./areas/accounts.ts'),
  agreements: () => import('./areas/agreements.ts'),
  apiPermissions: () => import('./areas/api-permissions.ts'),
  audit: () => import('./areas/audit.ts'),
  categories: () => import('./areas/categories.ts'),
  companies: () => import('./areas/companies.ts'),
  contacts: () => import('./areas/contacts.ts'),
  corrections: () => import('./areas/corrections.ts'),
  creditNotes: () => import('./areas/credit-notes.ts'),
  currencies: () => import('./areas/currencies.ts'),
  dashboard: () => import('./areas/dashboard.ts'),
  emailTemplates: () => import('./areas/email-templates.ts'),
  expenses: async () => ({ endpoints: (await import('./areas/payments.ts')).expenseEndpoints }),
  files: () => import('./areas/files.ts'),
  holidays: () => import('./areas/holidays.ts'),
  imports: () => import('./areas/imports.ts'),
  invoices: () => import('./areas/invoices.ts'),
  items: () => import('./areas/items.ts'),
  journal: () => import('./areas/journal.ts'),
  languages: () => import('./areas/languages.ts'),
  mails: () => import('./areas/mails.ts'),
  mailSettings: () => import('./areas/mail-settings.ts'),
  messages: () => import('./areas/messages.ts'),
  month: () => import('./areas/month.ts'),
  paymentMethods: () => import('./areas/payment-methods.ts'),
  permissions: () => import('./areas/permissions.ts'),
  recovery: () => import('./areas/recovery.ts'),
  reports: () => import('./areas/reports.ts'),
  revenues: () => import('./areas/revenues.ts'),
  roles: () => import('./areas/roles.ts'),
  search: () => import('./areas/search.ts'),
  sending: () => import('./areas/sending.ts'),
  session: () => import('./areas/session.ts'),
  settings: () => import('./areas/settings.ts'),
  statements: () => import('./areas/statements.ts'),
  supplierPayments: async () => ({ endpoints: (await import('./areas/payments.ts')).supplierPaymentEndpoints }),
  taxes: () => import('./areas/taxes.ts'),
  timesheets: () => import('./areas/timesheets.ts'),
  tokens: () => import('./areas/tokens.ts'),
  transactions: () => import('./areas/transactions.ts'),
  transfers: () => import('./areas/transfers.ts'),
  users: () => import('./areas/users.ts'),
  vendorPayments: async () => ({ endpoints: (await import('./areas/payments.ts')).vendorPaymentEndpoints }),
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
