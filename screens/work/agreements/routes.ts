import type { Override, Route } from '../../shell/route.ts';

export const routes: readonly Route[] = [];

export const overrides: readonly Override[] = [
  { noun: 'agreement', form: async () => (await import('./agreement-form.tsx')).AgreementForm },
];
