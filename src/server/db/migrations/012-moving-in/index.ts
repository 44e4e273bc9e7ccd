import type { Step } from '../../upgrade/steps.ts';
import { statements } from './statements.ts';

export const movingIn: readonly Step[] = [
  statements,
  'alter table users add column invitation_held integer not null default 0',
  'alter table users add column fit_height integer not null default 0',
  'alter table users add column preview integer not null default 1',
  'alter table users add column mouse integer not null default 1',
  'create index revenues_customer on revenues (company_id, customer_id)',
];
