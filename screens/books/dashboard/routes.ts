import type { Route } from '../../shell/route.ts';

export const routes: readonly Route[] = [
  { paths: ['/', '/index'], load: async () => (await import('./dashboard.tsx')).DashboardScreen },
];
