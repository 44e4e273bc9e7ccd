import type { Step } from '../../upgrade/steps.ts';

export const quotes: readonly Step[] = [];
