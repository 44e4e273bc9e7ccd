import type { Stage } from './stage.ts';

export async function playMail(_stage: Stage): Promise<void> {}
