import type { Step } from '../../upgrade/steps.ts';

export const credit: readonly Step[] = [];
