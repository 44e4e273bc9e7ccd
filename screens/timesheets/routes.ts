import type { Override, Route } from '../shell/route.ts';

export const routes: readonly Route[] = [];

export const overrides: readonly Override[] = [
  { noun: 'timesheet', form: async () => (await import('./timesheet-form.tsx')).TimesheetForm },
];
