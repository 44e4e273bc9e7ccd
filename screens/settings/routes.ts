import type { Route } from '../shell/route.ts';

export const routes: readonly Route[] = [];
