import { siteMap } from '../../../src/api/site-map.ts';
import { importKinds } from '../../../src/domain/import-kinds.ts';
import type { Route } from '../../shell/route.ts';

export const routes: readonly Route[] = importKinds.map((kind) => {
  const list = siteMap[kind === 'credit-note' ? 'creditNotes' : (`${kind}s` as const)].route;
  return {
    paths: [`${list}/import`],
    parent: list,
    load: async () => (await import('./import-screens.tsx')).recordsImport(kind),
  };
});
