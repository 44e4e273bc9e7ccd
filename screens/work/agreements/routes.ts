import type { Agreement } from '../../../src/api/areas/work/agreements.ts';
import type { Override } from '../../shell/route.ts';

export const overrides: readonly Override<Agreement>[] = [
  {
    noun: 'agreement',
    form: async () => (await import('./agreement-form.tsx')).AgreementForm,
    pageActions: async (agreement) => (await import('./milestone-actions.ts')).milestoneActions(agreement),
  },
];
