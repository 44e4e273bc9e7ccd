import type { Override, Route } from '../../shell/route.ts';

export const routes: readonly Route[] = [
  {
    paths: ['/settings/audit/{id}'],
    permission: '/settings/audit',
    parent: '/settings/audit',
    load: async () => (await import('./entry.tsx')).Entry,
  },
];

export const overrides: readonly Override[] = [{ noun: 'audit', open: (row) => `/settings/audit/${row.id}` }];
