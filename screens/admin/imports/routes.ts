import { type ImportKind, importKinds } from '../../../src/domain/import-kinds.ts';
import type { Route } from '../../shell/route.ts';

export const RECONCILE = '/banking/reconcile';

const lists: Readonly<Record<ImportKind, string>> = {
  customer: '/business/customers',
  supplier: '/business/suppliers',
  vendor: '/business/vendors',
  item: '/business/items',
  expense: '/payments/expenses',
  timesheet: '/timesheet',
  invoice: '/income/invoices',
};

export function importRoute(kind: ImportKind): string {
  return `${lists[kind]}/import`;
}

export const routes: readonly Route[] = [
  {
    paths: [RECONCILE],
    permission: RECONCILE,
    load: async () => (await import('../../books/reconciliation/reconcile.tsx')).Reconcile,
  },
  {
    paths: [`${RECONCILE}/import`],
    permission: RECONCILE,
    parent: RECONCILE,
    load: async () => (await import('./import-screens.tsx')).StatementImport,
  },
  ...importKinds.map((kind) => ({
    paths: [importRoute(kind)],
    permission: kind === 'timesheet' ? '/dashboard/timesheet' : lists[kind],
    parent: lists[kind],
    load: async () => (await import('./import-screens.tsx')).recordsImport(kind),
  })),
];
