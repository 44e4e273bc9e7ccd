import type { Resource } from './core/resource.ts';

/** Every resource, by its command's noun. Each is loaded when it is first needed. */
export const resources = {
  invoice: async () => (await import('./invoices.ts')).invoices,
  revenue: async () => (await import('./revenues.ts')).revenues,
  timesheet: async () => (await import('./timesheets.ts')).timesheets,
  agreement: async () => (await import('./agreements.ts')).agreements,
  customer: async () => (await import('./contacts.ts')).customers,
  supplier: async () => (await import('./contacts.ts')).suppliers,
  vendor: async () => (await import('./contacts.ts')).vendors,
  holiday: async () => (await import('./holidays.ts')).holidays,
  user: async () => (await import('./users.ts')).users,
  role: async () => (await import('./roles.ts')).roles,
  permission: async () => (await import('./permissions.ts')).webPermissions,
  'api-permission': async () => (await import('./permissions.ts')).apiPermissions,
  language: async () => (await import('./languages.ts')).languages,
  company: async () => (await import('./companies.ts')).companies,
  'email-template': async () => (await import('./email-templates.ts')).emailTemplates,
  'credit-note': async () => (await import('./credit-notes.ts')).creditNotes,
  expense: async () => (await import('./payments.ts')).expenses,
  'supplier-payment': async () => (await import('./payments.ts')).supplierPayments,
  'vendor-payment': async () => (await import('./payments.ts')).vendorPayments,
  account: async () => (await import('./accounts.ts')).accounts,
  transfer: async () => (await import('./transfers.ts')).transfers,
  transaction: async () => (await import('./transactions.ts')).transactions,
  item: async () => (await import('./items.ts')).items,
  category: async () => (await import('./categories.ts')).categories,
  currency: async () => (await import('./currencies.ts')).currencies,
  tax: async () => (await import('./taxes.ts')).taxes,
  'payment-method': async () => (await import('./payment-methods.ts')).paymentMethods,
  audit: async () => (await import('./audit.ts')).audit,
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
