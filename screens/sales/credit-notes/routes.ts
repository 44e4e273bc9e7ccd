import { siteMap } from '../../../src/api/site-map.ts';
import type { Override, Route } from '../../shell/route.ts';

const LIST = siteMap.creditNotes.route;

export const routes: readonly Route[] = [
  {
    paths: [`${LIST}/{id}/view`, '/income/credit-note/{id}/view'],
    parent: LIST,
    load: async () => (await import('./credit-note-view.tsx')).CreditNoteView,
  },
];

export const overrides: readonly Override[] = [{ noun: 'credit-note', open: ({ id }) => `${LIST}/${id}/view` }];
