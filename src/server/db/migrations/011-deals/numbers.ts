import type { Step } from '../../upgrade/steps.ts';

export const numbers: readonly Step[] = [];
