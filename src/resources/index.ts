import type { Resource } from './core/resource.ts';
import { adminResources } from './groups/admin.ts';
import { importsResources } from './groups/imports.ts';
import { mailResources } from './groups/mail.ts';
import { mailboxResources } from './groups/mailbox.ts';
import { moneyResources } from './groups/money.ts';
import { operationsResources } from './groups/operations.ts';
import { reportsResources } from './groups/reports.ts';

/** Every resource, by its command's noun. Each is loaded when it is first needed. */
export const resources = {
  invoice: async () => (await import('./invoices.ts')).invoices,
  revenue: async () => (await import('./revenues.ts')).revenues,
  timesheet: async () => (await import('./timesheets.ts')).timesheets,
  agreement: async () => (await import('./agreements.ts')).agreements,
  customer: async () => (await import('./contacts.ts')).customers,
  supplier: async () => (await import('./contacts.ts')).suppliers,
  vendor: async () => (await import('./contacts.ts')).vendors,
  ...moneyResources,
  ...reportsResources,
  ...mailResources,
  ...mailboxResources,
  ...adminResources,
  ...importsResources,
  ...operationsResources,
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
