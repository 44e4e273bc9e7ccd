import type { Override, Route } from '../../shell/route.ts';

const LIST = '/income/credit-notes';

export const routes: readonly Route[] = [
  {
    paths: [`${LIST}/{id}/view`, '/income/credit-note/{id}/view'],
    permission: LIST,
    parent: LIST,
    load: async () => (await import('./credit-note-view.tsx')).CreditNoteView,
  },
];

export const overrides: readonly Override[] = [{ noun: 'credit-note', open: ({ id }) => `${LIST}/${id}/view` }];
