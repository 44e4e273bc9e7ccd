import type { Step } from '../../upgrade/steps.ts';

export const movingIn: readonly Step[] = [];
