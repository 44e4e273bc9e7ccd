import { siteMap } from '../../../src/api/site-map.ts';
import type { Route } from '../../shell/route.ts';

export const routes: readonly Route[] = [
  { paths: [siteMap.myMonth.route], load: async () => (await import('./my-month.tsx')).MyMonthScreen },
];
