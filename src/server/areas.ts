import { type Area, splitName } from '../api/index.ts';
import type { Handler, Handlers } from './core/handler.ts';

/** The handlers of each area of the endpoint table, loaded when it is first called. A missing one is a type error. */
const areaHandlers: { readonly [A in Area]: () => Promise<{ readonly handlers: Handlers<A> }> } = {
  accounts: () => import('./banking/accounts.ts'),
  agreements: () => import('./agreements/handlers.ts'),
  apiPermissions: () => import('./permissions/api-list.ts'),
  audit: () => import('./audit/handlers.ts'),
  categories: () => import('./reference/categories.ts'),
  companies: () => import('./companies/handlers.ts'),
  contacts: () => import('./contacts/handlers.ts'),
  corrections: () => import('./corrections/handlers.ts'),
  creditNotes: () => import('./credit-notes/handlers.ts'),
  currencies: () => import('./reference/currencies.ts'),
  dashboard: () => import('./dashboard/handlers.ts'),
  emailTemplates: () => import('./email-templates/handlers.ts'),
  expenses: async () => ({ handlers: (await import('./payments/handlers.ts')).expenseHandlers }),
  files: () => import('./files/handlers.ts'),
  holidays: () => import('./reference/holidays.ts'),
  imports: () => import('./imports/handlers.ts'),
  invoices: () => import('./invoices/handlers.ts'),
  items: () => import('./items/handlers.ts'),
  journal: () => import('./journal/handlers.ts'),
  languages: () => import('./languages/handlers.ts'),
  mails: () => import('./mail/handlers.ts'),
  mailSettings: () => import('./mail/settings.ts'),
  messages: () => import('./mailbox/handlers.ts'),
  month: () => import('./month/handlers.ts'),
  paymentMethods: () => import('./reference/payment-methods.ts'),
  permissions: () => import('./permissions/web-list.ts'),
  recovery: () => import('./recovery/handlers.ts'),
  reports: () => import('./reports/handlers.ts'),
  revenues: () => import('./revenues/handlers.ts'),
  roles: () => import('./roles/handlers.ts'),
  search: () => import('./search/handlers.ts'),
  sending: () => import('./mail/sending.ts'),
  session: () => import('./session/handlers.ts'),
  settings: () => import('./settings/handlers.ts'),
  statements: () => import('./statements/handlers.ts'),
  supplierPayments: async () => ({ handlers: (await import('./payments/handlers.ts')).supplierPaymentHandlers }),
  taxes: () => import('./reference/taxes.ts'),
  timesheets: () => import('./timesheets/handlers.ts'),
  tokens: () => import('./session/api-tokens.ts'),
  transactions: () => import('./banking/transactions.ts'),
  transfers: () => import('./banking/transfers.ts'),
  users: () => import('./users/handlers.ts'),
  vendorPayments: async () => ({ handlers: (await import('./payments/handlers.ts')).vendorPaymentHandlers }),
};

export async function loadHandler(name: string): Promise<Handler<unknown, unknown>> {
  const { area, verb } = splitName(name);
  const { handlers } = await areaHandlers[area]();
  return (handlers as Readonly<Record<string, unknown>>)[verb] as Handler<unknown, unknown>;
}
