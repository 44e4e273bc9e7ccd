import { siteMap } from '../../../src/api/site-map.ts';
import type { Override, Route } from '../../shell/route.ts';

export const routes: readonly Route[] = [
  {
    paths: [`${siteMap.audit.route}/{id}`],
    parent: siteMap.audit.route,
    load: async () => (await import('./entry.tsx')).Entry,
  },
];

export const overrides: readonly Override[] = [{ noun: 'audit', open: (row) => `${siteMap.audit.route}/${row.id}` }];
