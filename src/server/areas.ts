import { type Area, splitName } from '../api/index.ts';
import type { Handler, Handlers } from './core/handler.ts';
import { adminHandlers } from './groups/admin.ts';
import { importsHandlers } from './groups/imports.ts';
import { mailHandlers } from './groups/mail.ts';
import { mailboxHandlers } from './groups/mailbox.ts';
import { moneyHandlers } from './groups/money.ts';
import { operationsHandlers } from './groups/operations.ts';
import { reportsHandlers } from './groups/reports.ts';

/** The handlers of each area of the endpoint table, loaded when it is first called. A missing one is a type error. */
const areaHandlers: { readonly [A in Area]: () => Promise<{ readonly handlers: Handlers<A> }> } = {
  ...moneyHandlers,
  ...reportsHandlers,
  ...mailHandlers,
  ...mailboxHandlers,
  ...adminHandlers,
  ...importsHandlers,
  ...operationsHandlers,
  accounts: () => import('./banking/accounts.ts'),
  agreements: () => import('./agreements/handlers.ts'),
  categories: () => import('./reference/categories.ts'),
  contacts: () => import('./contacts/handlers.ts'),
  currencies: () => import('./reference/currencies.ts'),
  files: () => import('./files/handlers.ts'),
  holidays: () => import('./reference/holidays.ts'),
  invoices: () => import('./invoices/handlers.ts'),
  journal: () => import('./journal/handlers.ts'),
  month: () => import('./month/handlers.ts'),
  paymentMethods: () => import('./reference/payment-methods.ts'),
  revenues: () => import('./revenues/handlers.ts'),
  session: () => import('./session/handlers.ts'),
  settings: () => import('./settings/handlers.ts'),
  taxes: () => import('./reference/taxes.ts'),
  timesheets: () => import('./timesheets/handlers.ts'),
  tokens: () => import('./session/api-tokens.ts'),
};

export async function loadHandler(name: string): Promise<Handler<unknown, unknown>> {
  const { area, verb } = splitName(name);
  const { handlers } = await areaHandlers[area]();
  return (handlers as Readonly<Record<string, unknown>>)[verb] as Handler<unknown, unknown>;
}
