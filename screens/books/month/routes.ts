import { siteMap } from '../../../src/api/site-map.ts';
import type { Route } from '../../shell/route.ts';

export const routes: readonly Route[] = [
  {
    paths: [siteMap.monthEnd.route, `${siteMap.monthEnd.route}/{month}`],
    load: async () => (await import('./board.tsx')).Board,
  },
  { paths: [siteMap.journals.route], load: async () => (await import('./journals.tsx')).Journals },
];
