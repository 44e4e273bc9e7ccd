import { type Area, splitName } from '../api/index.ts';
import type { Handler, Handlers } from './core/handler.ts';
import { letters } from './letters.ts';

/** The handlers of each area of the endpoint table, loaded when it is first called. A missing one is a type error. */
const areaHandlers: { readonly [A in Area]: () => Promise<{ readonly handlers: Handlers<A> }> } = {
  absences: () => import('./work/absences/handlers.ts'),
  accounts: () => import('./bank/accounts/handlers.ts'),
  agreements: async () => ({
    handlers: {
      ...(await import('./work/agreements/handlers.ts')).handlers,
      generateInvoices: (await import('./sales/invoices/generate-handlers.ts')).fromAgreement,
      deposit: (await import('./sales/deposits/take.ts')).takeDeposit,
    },
  }),
  apiPermissions: () => import('./people/permissions/api-list.ts'),
  audit: () => import('./admin/audit/handlers.ts'),
  bankRules: () => import('./books/bank-rules/handlers.ts'),
  bills: () => import('./purchases/bills/handlers.ts'),
  categories: () => import('./reference/categories/handlers.ts'),
  claims: () => import('./purchases/claims/handlers.ts'),
  companies: () => import('./admin/companies/handlers.ts'),
  contacts: async () => ({
    handlers: {
      ...(await import('./reference/contacts/handlers.ts')).handlers,
      get: (await import('./sales/credit/contact.ts')).contactWithCredit,
    },
  }),
  corrections: () => import('./sales/corrections/handlers.ts'),
  credit: () => import('./sales/credit/handlers.ts'),
  creditNotes: () => import('./sales/credit-notes/handlers.ts'),
  currencies: () => import('./reference/currencies/handlers.ts'),
  customerAccounts: async () => ({
    handlers: {
      ...(await import('./sales/statements/handlers.ts')).statementHandlers,
      ...(await import('./sales/reminders/customers.ts')).reminderHandlers,
    },
  }),
  dashboard: () => import('./books/dashboard/handlers.ts'),
  emailTemplates: () => import('./mail/templates/handlers.ts'),
  expenses: async () => ({ handlers: (await import('./purchases/payments/handlers.ts')).expenseHandlers }),
  figures: () => import('./books/figures/handlers.ts'),
  files: async () => ({
    handlers: (await import('./files/handlers.ts')).fileHandlers((await import('./printables.ts')).printables),
  }),
  holidays: () => import('./reference/holidays/handlers.ts'),
  imports: () => import('./admin/imports/handlers.ts'),
  invoices: () => import('./sales/invoices/handlers.ts'),
  items: () => import('./reference/items/handlers.ts'),
  jobs: async () => ({
    handlers: (await import('./admin/jobs/handlers.ts')).jobHandlers((await import('./schedule.ts')).schedule),
  }),
  journal: () => import('./books/journal/handlers.ts'),
  languages: () => import('./people/languages/handlers.ts'),
  mails: async () => ({ handlers: (await import('./mail/queue/handlers.ts')).mailHandlers(letters) }),
  mailSettings: () => import('./mail/settings/handlers.ts'),
  messages: () => import('./mail/mailbox/handlers.ts'),
  month: () => import('./books/month/handlers.ts'),
  myMonth: () => import('./books/my-month/handlers.ts'),
  otherIncome: async () => ({ handlers: (await import('./purchases/payments/handlers.ts')).incomeHandlers }),
  paymentMethods: () => import('./reference/payment-methods/handlers.ts'),
  paymentRuns: () => import('./purchases/runs/handlers.ts'),
  permissions: () => import('./people/permissions/web-list.ts'),
  platform: () => import('./books/platform/handlers.ts'),
  plans: () => import('./books/plans/handlers.ts'),
  quotes: () => import('./sales/quotes/handlers.ts'),
  recovery: () => import('./admin/recovery/handlers.ts'),
  reports: () => import('./books/reports/handlers.ts'),
  revenues: () => import('./sales/revenues/handlers.ts'),
  roles: () => import('./people/roles/handlers.ts'),
  search: () => import('./books/search/handlers.ts'),
  sending: () => import('./sales/sending/handlers.ts'),
  session: async () => ({
    handlers: {
      ...(await import('./people/session/handlers.ts')).handlers,
      ...(await import('./reference/settings/globals.ts')),
    },
  }),
  settings: () => import('./reference/settings/handlers.ts'),
  statements: () => import('./books/reconciliation/handlers.ts'),
  supplierPayments: async () => ({
    handlers: (await import('./purchases/payments/handlers.ts')).supplierPaymentHandlers,
  }),
  taxes: async () => {
    const { taxHandlers } = await import('./reference/taxes/handlers.ts');
    return { handlers: taxHandlers((await import('./tax-followers.ts')).taxFollowers) };
  },
  team: () => import('./books/team/handlers.ts'),
  timesheets: async () => ({
    handlers: {
      ...(await import('./work/timesheets/handlers.ts')).timesheetHandlers(
        (await import('./sales/findings/approval.ts')).warnOfBilling,
      ),
      generateInvoices: (await import('./sales/invoices/generate-handlers.ts')).fromTimesheet,
    },
  }),
  tokens: () => import('./people/session/api-tokens.ts'),
  transactions: () => import('./bank/transactions/handlers.ts'),
  transfers: () => import('./bank/transfers/handlers.ts'),
  users: () => import('./admin/users/handlers.ts'),
  vendorPayments: async () => ({ handlers: (await import('./purchases/payments/handlers.ts')).vendorPaymentHandlers }),
};

export async function loadHandler(name: string): Promise<Handler<unknown, unknown>> {
  const { area, verb } = splitName(name);
  const { handlers } = await areaHandlers[area]();
  return (handlers as Readonly<Record<string, unknown>>)[verb] as Handler<unknown, unknown>;
}
