import type { Installation } from '../core/context.ts';
import type { Database } from '../db/database.ts';

const deliveries = new WeakMap<Database, Set<Promise<unknown>>>();

/** Notes a delivery, which may outlive the request that started it, so that the database stays open for its outcome. */
export function underWay<T>({ database }: Installation, delivery: Promise<T>): Promise<T> {
  const running = deliveries.get(database) ?? new Set();
  deliveries.set(database, running.add(delivery));
  return delivery.finally(() => running.delete(delivery));
}

export async function deliveriesEnded({ database }: Installation): Promise<void> {
  const running = deliveries.get(database);
  while (running?.size) await Promise.allSettled(running);
}
