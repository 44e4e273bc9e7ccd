import type { Resource } from './core/resource.ts';

/** Every resource, by its command's noun. Each is loaded when it is first needed. */
export const resources = {
  invoice: async () => (await import('./sales/invoices.ts')).invoices,
  revenue: async () => (await import('./sales/revenues.ts')).revenues,
  'other-income': async () => (await import('./purchases/payments.ts')).otherIncome,
  timesheet: async () => (await import('./work/timesheets.ts')).timesheets,
  absence: async () => (await import('./work/absences.ts')).absences,
  claim: async () => (await import('./purchases/claims.ts')).claims,
  agreement: async () => (await import('./work/agreements.ts')).agreements,
  customer: async () => (await import('./reference/contacts.ts')).customers,
  supplier: async () => (await import('./reference/contacts.ts')).suppliers,
  vendor: async () => (await import('./reference/contacts.ts')).vendors,
  holiday: async () => (await import('./reference/holidays.ts')).holidays,
  user: async () => (await import('./admin/users.ts')).users,
  role: async () => (await import('./people/roles.ts')).roles,
  permission: async () => (await import('./people/permissions.ts')).webPermissions,
  'api-permission': async () => (await import('./people/permissions.ts')).apiPermissions,
  language: async () => (await import('./people/languages.ts')).languages,
  company: async () => (await import('./admin/companies.ts')).companies,
  'email-template': async () => (await import('./mail/email-templates.ts')).emailTemplates,
  'credit-note': async () => (await import('./sales/credit-notes.ts')).creditNotes,
  platform: async () => (await import('./books/platform.ts')).exchanges,
  bill: async () => (await import('./purchases/bills.ts')).bills,
  'payment-run': async () => (await import('./purchases/runs.ts')).paymentRuns,
  expense: async () => (await import('./purchases/payments.ts')).expenses,
  'supplier-payment': async () => (await import('./purchases/payments.ts')).supplierPayments,
  'vendor-payment': async () => (await import('./purchases/payments.ts')).vendorPayments,
  account: async () => (await import('./bank/accounts.ts')).accounts,
  transfer: async () => (await import('./bank/transfers.ts')).transfers,
  transaction: async () => (await import('./bank/transactions.ts')).transactions,
  'bank-rule': async () => (await import('./books/bank-rules.ts')).bankRules,
  plan: async () => (await import('./books/plans.ts')).plans,
  item: async () => (await import('./reference/items.ts')).items,
  category: async () => (await import('./reference/categories.ts')).categories,
  currency: async () => (await import('./reference/currencies.ts')).currencies,
  tax: async () => (await import('./reference/taxes.ts')).taxes,
  'payment-method': async () => (await import('./reference/payment-methods.ts')).paymentMethods,
  audit: async () => (await import('./admin/audit.ts')).audit,
} satisfies Record<string, () => Promise<Resource>>;

export type Noun = keyof typeof resources;

export function isNoun(word: string): word is Noun {
  return Object.hasOwn(resources, word);
}

export function loadResource(noun: Noun): Promise<Resource> {
  return resources[noun]();
}

export function loadAllResources(): Promise<Resource[]> {
  return Promise.all((Object.keys(resources) as Noun[]).map(loadResource));
}
