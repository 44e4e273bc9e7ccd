import type { Step } from '../../upgrade/steps.ts';

export const deposits: readonly Step[] = [];
