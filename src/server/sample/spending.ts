import type { Stage } from './stage.ts';

export async function playSpending(_stage: Stage): Promise<void> {}
