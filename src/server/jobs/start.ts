import { setMaxListeners } from 'node:events';
import type { Installation } from '../core/context.ts';
import { removeUnusedUploads } from '../files/unused.ts';
import { deliverQueuedMail } from '../mail/queue/job.ts';
import { repeat } from './repeat.ts';
import { deliveriesEnded, underWay } from './under-way.ts';

const CHORES_EVERY_MS = 60_000;
/** It reads every column that names a file. */
const SWEEP_EVERY_MS = 3_600_000;

/**
 * Work that no request asks for. Every server does it, so it must bear running in several at once. What this returns
 * stops it, and waits for what is under way, down to the deliveries that requests have started.
 */
export function startChores(installation: Installation, warn: (error: Error) => void): () => Promise<void> {
  // Each delivery listens for the stop.
  if (installation.stopping) setMaxListeners(0, installation.stopping);
  const busy = new Set<number>();
  // The next round does not wait for this one, which lasts as long as its slowest mail server.
  const stopRounds = repeat(CHORES_EVERY_MS, async () => {
    underWay(installation, deliverQueuedMail(installation, busy)).catch(warn);
  });
  const stopSweeps = repeat(SWEEP_EVERY_MS, () => removeUnusedUploads(installation).then(() => undefined, warn));
  return async () => {
    await Promise.all([stopRounds(), stopSweeps()]);
    await deliveriesEnded(installation);
  };
}
