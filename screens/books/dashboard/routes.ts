import { siteMap } from '../../../src/api/site-map.ts';
import type { Route } from '../../shell/route.ts';

export const routes: readonly Route[] = [
  { paths: ['/', '/index'], load: async () => (await import('./dashboard.tsx')).DashboardScreen },
  { paths: [siteMap.todo.route], load: async () => (await import('./todo.tsx')).TodoScreen },
];
