import type { Step } from '../../upgrade/steps.ts';

export const findings: readonly Step[] = ['alter table companies add column strict_issue integer not null default 0;'];
