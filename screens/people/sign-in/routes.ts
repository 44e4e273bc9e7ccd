import type { Route } from '../../shell/route.ts';

export const routes: readonly Route[] = [
  { paths: ['/login'], permission: 'public', load: async () => (await import('./login.tsx')).Login },
];
