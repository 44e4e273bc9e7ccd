import { siteMap } from '../../../src/api/site-map.ts';
import type { Override, Route } from '../../shell/route.ts';

const { route } = siteMap.agreements;

export const routes: readonly Route[] = [
  {
    paths: [`${route}/{id}/view`],
    parent: route,
    load: async () => (await import('./agreement-view.tsx')).AgreementView,
  },
];

export const overrides: readonly Override[] = [
  {
    noun: 'agreement',
    form: async () => (await import('./agreement-form.tsx')).AgreementForm,
    open: ({ id }) => `${route}/${id}/view`,
  },
];
