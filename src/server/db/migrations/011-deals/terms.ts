import type { Step } from '../../upgrade/steps.ts';

export const terms: readonly Step[] = [];
