import type { Step } from '../../upgrade/steps.ts';
import { statements } from './statements.ts';

export const movingIn: readonly Step[] = [
  statements,
  'alter table users add column invitation_held integer not null default 0',
];
