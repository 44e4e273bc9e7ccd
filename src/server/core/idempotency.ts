import { createHash, createHmac } from 'node:crypto';
import type { Call } from '../../api/core/call.ts';
import { isRecord } from '../../api/core/scalars.ts';
import type { Notice } from '../../api/core/shapes.ts';
import { limits } from '../../domain/limits.ts';
import { invalid, Problem, refused } from '../../domain/problem.ts';
import { databaseText } from '../../i18n/core/database.ts';
import { nowSeconds } from './clock.ts';
import type { Context } from './context.ts';

export interface KeyedWrite {
  readonly call: Call;
  readonly key: string;
  /** Which of the request's commits this is. */
  readonly step: number;
  /** The result holds a credential, so only the fact that it was given is kept. */
  readonly isSecret: boolean;
  /** The request's notices so far, which a repeat adds to as the work did. */
  readonly notices: Notice[];
}

interface Outcome<T> {
  readonly result: T;
  readonly notices: Notice[];
}

const KEPT_SECONDS = limits.idempotencyDays * 86_400;

function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('base64');
}

/** The same request spells the same, whatever the order of its fields. */
function canonical(value: unknown): unknown {
  if (value instanceof Uint8Array) return sha256(value);
  if (Array.isArray(value)) return value.map(canonical);
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((field) => [field, canonical(value[field])]),
  );
}

/** A request can hold a password. Signing with the key, which is not stored, keeps it from being guessed from this. */
function fingerprintOf({ key, call }: KeyedWrite): string {
  return createHmac('sha256', key)
    .update(JSON.stringify([call.endpoint, canonical(call.input ?? {})]))
    .digest('base64');
}

/**
 * Does `work` unless this user's key has done it already, and then gives the first result again. The key is stored by
 * the same transaction, under the company's write lock, so the two are never apart and two tries never both work.
 */
export async function once<T>({ store, user }: Context, write: KeyedWrite, work: () => Promise<T>): Promise<T> {
  const { key, notices } = write;
  if (key.length > limits.idempotencyKeyCharacters || /[^ -~]/.test(key))
    throw invalid(databaseText.badKey({ max: limits.idempotencyKeyCharacters }));
  const now = nowSeconds();
  const expired = store.transaction.db.deleteFrom('idempotency_keys').where('created', '<', now - KEPT_SECONDS);
  await expired.where('company_id', '=', store.scope.companyId).execute();

  const row = {
    user_id: user.id,
    key_hash: sha256(`${write.step} ${key}`),
    fingerprint: fingerprintOf(write),
    created: now,
  };
  const first = await store
    .from('idempotency_keys')
    .select(['fingerprint', 'outcome'])
    .where('user_id', '=', user.id)
    .where('key_hash', '=', row.key_hash)
    .executeTakeFirst();
  if (first) {
    if (first.fingerprint !== row.fingerprint) throw refused('idempotency-key-reused', databaseText.keyReused);
    if (first.outcome === null) throw new Problem(422, 'already-done', databaseText.secretNotKept);
    const outcome: Outcome<T> = JSON.parse(first.outcome);
    notices.push(...outcome.notices);
    return outcome.result;
  }

  const earlierNotices = notices.length;
  const outcome: Outcome<T> = { result: await work(), notices: notices.slice(earlierNotices) };
  await store.addParts('idempotency_keys', [{ ...row, outcome: write.isSecret ? null : JSON.stringify(outcome) }]);
  return outcome.result;
}
