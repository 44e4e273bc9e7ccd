import { syncPlatform } from './books/platform/job.ts';
import { removeUnusedUploads } from './files/unused.ts';
import type { Job } from './jobs/job.ts';
import { deliverQueuedMail } from './mail/queue/job.ts';

/** The work that no request asks for. `serve` repeats it, and `jobs run` does it once. */
export const schedule: readonly Job[] = [deliverQueuedMail, removeUnusedUploads, syncPlatform];
