import type { Stage } from './stage.ts';

export async function playMailbox(_stage: Stage): Promise<void> {}
