import type { Override } from '../../shell/route.ts';

export const overrides: readonly Override[] = [
  { noun: 'agreement', form: async () => (await import('./agreement-form.tsx')).AgreementForm },
];
