import type { Installation } from '../core/context.ts';
import type { Database } from '../db/database.ts';

const works = new WeakMap<Database, Set<Promise<unknown>>>();

/** Notes work, which may outlive the request that started it, so that the database stays open for its outcome. */
export function underWay<T>({ database }: Installation, work: Promise<T>): Promise<T> {
  const running = works.get(database) ?? new Set();
  works.set(database, running.add(work));
  return work.finally(() => running.delete(work));
}

export async function allWorkEnded({ database }: Installation): Promise<void> {
  const running = works.get(database);
  while (running?.size) await Promise.allSettled(running);
}
