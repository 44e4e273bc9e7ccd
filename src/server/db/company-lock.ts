import type { Row } from '../tables.ts';
import { Turns } from '../turns.ts';
import type { Transaction } from './database.ts';
import { LOCKED, untilUnlocked } from './lock-wait.ts';

export type LockCompany = (run: Transaction['run'], id: number) => Promise<Row<'companies'> | undefined>;

const LOCK = 'select * from companies where id = $1 for no key update';

class Taken extends Error {}

/**
 * On PostgreSQL a company's writes take turns by a lock on its row. One that waited for it there would hold a
 * connection that other companies need. So it rolls back, queues here, and runs again from its start: what a
 * transaction does before it takes the lock must bear repeating.
 */
export function companyLocks(): <T>(transact: (lock: LockCompany) => Promise<T>) => Promise<T> {
  const turns = new Turns({ total: Number.POSITIVE_INFINITY, perLane: 1 });

  return async (transact) => {
    const sinceMs = Date.now();
    let turn: Promise<() => void> | undefined;

    async function attempt(): Promise<Awaited<ReturnType<typeof transact>> | typeof LOCKED> {
      let hasLock = false;
      const lock: LockCompany = async (run, id) => {
        // Only a superadmin's visit to another company takes a second lock, and it may have written by then.
        if (hasLock) return (await run<Row<'companies'>>(LOCK, [id]))[0];
        if (!turn) {
          const isQueued = turns.countIn(id) > 0;
          turn = turns.take(id);
          if (isQueued) throw new Taken();
        }
        const [company] = await run<Row<'companies'>>(`${LOCK} skip locked`, [id]);
        if (!company) throw new Taken();
        hasLock = true;
        return company;
      };
      try {
        return await transact(lock);
      } catch (error) {
        if (error instanceof Taken) return LOCKED;
        throw error;
      }
    }

    try {
      const first = await attempt();
      if (first !== LOCKED) return first;
      await turn;
      return await untilUnlocked(sinceMs, attempt);
    } finally {
      void turn?.then((end) => end());
    }
  };
}
