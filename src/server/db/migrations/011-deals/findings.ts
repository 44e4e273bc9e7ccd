import type { Step } from '../../upgrade/steps.ts';

export const findings: readonly Step[] = [];
