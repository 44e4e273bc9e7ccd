import type { Route } from '../../shell/route.ts';

export const routes: readonly Route[] = [
  {
    paths: ['/month-end', '/month-end/{month}'],
    permission: '/month-end',
    load: async () => (await import('./board.tsx')).Board,
  },
];
