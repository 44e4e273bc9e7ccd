import { hostname } from 'node:os';
import type { Selectable, SelectQueryBuilder } from 'kysely';
import { nowSeconds } from '../core/clock.ts';
import type { Context, Installation } from '../core/context.ts';
import type { Defaulted, Part } from '../db/columns.ts';
import type { Mode, Transaction } from '../db/database.ts';
import type { RecordTable, Row, Tables } from '../tables.ts';
import { systemContext } from './system-actor.ts';

/** The columns of a table whose rows are work that one process does at a time. */
export interface LeaseColumns {
  attempts: Defaulted<number>;
  /** When a job next tries it. Null once only a person should. */
  retry_at: number | null;
  claimed_by: string | null;
  claimed_until: number | null;
}

type Leased = Selectable<Part & LeaseColumns>;

type LeasedTable = { [T in RecordTable]: Row<T> extends Leased ? T : never }[RecordTable];

/** Longer than any one wait for an outside service. Work also renews its lease for as long as it runs. */
const LEASE_SECONDS = 720;
const RENEWAL_MS = 60_000;

function hasEnded(holder: string): boolean {
  const [pid, host] = holder.split('@');
  if (host !== hostname()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/**
 * Whether a process is at work on the row now. A lease lapses with time. On SQLite, whose processes share a machine,
 * it also lapses as soon as its process is gone; servers on PostgreSQL may share a host name and see no such thing.
 */
export function isLeased({ store }: Context, { claimed_by, claimed_until }: Leased): boolean {
  if (claimed_by === null || (claimed_until ?? 0) <= nowSeconds()) return false;
  return !(store.transaction.engine === 'sqlite' && hasEnded(claimed_by));
}

/** False once a lease has lapsed and someone else has acted on the row. */
export function isSameLease(row: Leased, taken: Leased): boolean {
  return row.attempts === taken.attempts && row.claimed_by === taken.claimed_by;
}

export function renewed(): Pick<Leased, 'claimed_until'> {
  return { claimed_until: nowSeconds() + LEASE_SECONDS };
}

/** The changes that take a lease. A company's writes take turns, so of two processes the second finds it taken. */
export function leased({ attempts }: Leased): Pick<Leased, 'attempts' | 'claimed_by' | 'claimed_until'> {
  return { attempts: attempts + 1, claimed_by: `${process.pid}@${hostname()}`, ...renewed() };
}

export const released = { claimed_by: null, claimed_until: null } as const;

export function isDue({ retry_at }: Leased): boolean {
  return retry_at !== null && retry_at <= nowSeconds();
}

/** The rows whose wait is over, in every company that is enabled. */
export function dueRows<T extends LeasedTable>({ db }: Transaction, table: T): SelectQueryBuilder<Tables, T, object> {
  const due = db
    .selectFrom(table as LeasedTable)
    .where('retry_at', '<=', nowSeconds())
    .where('company_id', 'in', db.selectFrom('companies').select('id').where('enabled', '=', 1));
  return due as unknown as SelectQueryBuilder<Tables, T, object>;
}

/** One transaction on a row as it now is, in its company and as the system. */
export function withRow<T extends LeasedTable, Out>(
  { database, options }: Installation,
  [table, id]: readonly [T, number],
  work: (context: Context, row: Row<T>) => Promise<Out>,
  mode: Mode = 'write',
): Promise<Out> {
  return database.transaction(mode, async (transaction) => {
    const owners = transaction.db.selectFrom(table as LeasedTable).select('company_id');
    const { company_id } = await owners.where('id', '=', id).executeTakeFirstOrThrow();
    const context = await systemContext(transaction, options, company_id);
    return work(context, await context.store.get(table, id));
  });
}

/** Renews a lease while slow work runs. A renewal can fail, so the work checks its lease before what cannot be undone. */
export async function keepingLease<Out>(
  installation: Installation,
  [table, taken]: readonly [LeasedTable, Leased],
  work: () => Promise<Out>,
): Promise<Out> {
  const renew = (): Promise<void> =>
    withRow(installation, [table, taken.id], async ({ store }, row) => {
      if (isSameLease(row, taken)) await store.derive(table, row, renewed());
    }).catch(() => undefined);
  const renewal = setInterval(renew, RENEWAL_MS);
  try {
    return await work();
  } finally {
    clearInterval(renewal);
  }
}
