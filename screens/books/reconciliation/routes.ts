import { siteMap } from '../../../src/api/site-map.ts';
import type { Route } from '../../shell/route.ts';

const RECONCILE = siteMap.reconciliation.route;
export const STATEMENT_IMPORT = `${RECONCILE}/import`;

export const routes: readonly Route[] = [
  { paths: [RECONCILE], load: async () => (await import('./reconcile.tsx')).Reconcile },
  {
    paths: [STATEMENT_IMPORT],
    parent: RECONCILE,
    load: async () => (await import('./statement-import.tsx')).StatementImport,
  },
];
