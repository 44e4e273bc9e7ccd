import { channel } from 'node:diagnostics_channel';
import { setImmediate as nextTurn } from 'node:timers/promises';

const CHANNEL = 'comptoir:progress';
const ROWS_PER_REPORT = 250;

export interface Progress {
  readonly done: number;
  readonly total: number;
}

/**
 * For a handler to call on each row of long work. SQLite is synchronous, so it also gives the process a turn now and
 * then, to draw or to answer a signal.
 */
export async function reportProgress(done: number, total: number): Promise<void> {
  if (done % ROWS_PER_REPORT !== 0) return;
  channel(CHANNEL).publish({ done, total } satisfies Progress);
  await nextTurn();
}

/** Tells `listener` how far `call` has come. Only a server in this process can say. */
export async function watchProgress<T>(listener: (progress: Progress) => void, call: () => Promise<T>): Promise<T> {
  const reports = channel(CHANNEL);
  const hear = (message: unknown): void => listener(message as Progress);
  reports.subscribe(hear);
  try {
    return await call();
  } finally {
    reports.unsubscribe(hear);
  }
}
