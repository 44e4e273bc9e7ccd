import { unavailable } from '../../domain/problem.ts';
import { databaseText } from '../../i18n/core/database.ts';

export const LOCK_WAIT_MS = 30_000;
const LONGEST_PAUSE_MS = 20;

/** What an attempt answers when another process has the lock that it needs. It has then changed nothing. */
export const LOCKED = Symbol('locked');

/** Tries until the lock is free. Between tries it holds no connection and no thread, so all other work goes on. */
export async function untilUnlocked<T>(sinceMs: number, attempt: () => Promise<T | typeof LOCKED>): Promise<T> {
  for (let pauseMs = 1; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
    const result = await attempt();
    if (result !== LOCKED) return result;
    if (Date.now() - sinceMs > LOCK_WAIT_MS) throw unavailable('database-busy', databaseText.busy);
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}
