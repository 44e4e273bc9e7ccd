import type { Stage } from './stage.ts';

export async function playStatement(_stage: Stage): Promise<void> {}
