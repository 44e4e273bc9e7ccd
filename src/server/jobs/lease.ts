import { hostname } from 'node:os';
import { nowSeconds } from '../core/clock.ts';
import type { Context } from '../core/context.ts';
import type { Row } from '../tables.ts';

type Mail = Row<'mails'>;

/** Longer than the wait for a confirmation. A delivery also renews its claim for as long as it runs. */
const CLAIM_SECONDS = 720;
export const RENEWAL_MS = 60_000;

export function claimEnd(): number {
  return nowSeconds() + CLAIM_SECONDS;
}

function hasEnded(claimant: string): boolean {
  const [pid, host] = claimant.split('@');
  if (host !== hostname()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/**
 * Whether a process is delivering the mail now. A claim lapses with time. On SQLite, whose processes share a machine,
 * it also lapses as soon as its process is gone; servers on PostgreSQL may share a host name and see no such thing.
 */
export function isClaimed({ store }: Context, { claimed_by, claimed_until }: Mail): boolean {
  if (claimed_by === null || (claimed_until ?? 0) <= nowSeconds()) return false;
  return !(store.transaction.engine === 'sqlite' && hasEnded(claimed_by));
}

/** A company's writes take turns, so of two processes that want a mail the second finds it claimed. */
export function claim({ store }: Context, mail: Mail): Promise<Mail> {
  return store.derive('mails', mail, {
    attempts: mail.attempts + 1,
    claimed_by: `${process.pid}@${hostname()}`,
    claimed_until: claimEnd(),
    handed_over: 0,
  });
}

/** False once a claim has lapsed and someone else has acted on the mail. */
export function isSameClaim(mail: Mail, claimed: Mail): boolean {
  return mail.attempts === claimed.attempts && mail.claimed_by === claimed.claimed_by;
}

export async function renewClaim({ store }: Context, mail: Mail, claimed: Mail): Promise<void> {
  if (isSameClaim(mail, claimed)) await store.derive('mails', mail, { claimed_until: claimEnd() });
}

export const unclaimed = { claimed_by: null, claimed_until: null } as const;
