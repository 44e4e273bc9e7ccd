import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { fold } from '../../../domain/plain-text.ts';
import { Problem, tooManyAttempts } from '../../../domain/problem.ts';
import { UserStatus } from '../../../domain/statuses.ts';
import { sessionText } from '../../../i18n/people/session.ts';
import { nowSeconds } from '../../core/clock.ts';
import type { Steps } from '../../core/handler.ts';
import { Store } from '../../core/store.ts';
import type { Transaction } from '../../db/database.ts';
import type { Row } from '../../tables.ts';
import { Turns } from '../../turns.ts';
import { verifyPassword } from './passwords.ts';
import { bearerOf, hashToken, notSignedIn } from './tokens.ts';

const TOKEN_SECONDS = 3600;
const REMEMBERED_SECONDS = 30 * 86_400;
const FREE_FAILURES = 5;
const FIRST_WAIT_SECONDS = 15;
const LONGEST_WAIT_SECONDS = 900;
const FAILURES_KEPT_SECONDS = 86_400;
const WAITING_PER_ADDRESS = 64;
const CROWDED_SECONDS = 15;

/** A password takes a core for a fifth of a second. One core is left for other requests, and addresses take turns. */
const attempts = new Turns({ total: Math.min(Math.max(availableParallelism() - 1, 1), 3), perLane: 1 });

async function issueToken({ db }: Transaction, user: Row<'users'>, sessionId: number): Promise<string> {
  const { SignJWT } = await import('jose/jwt/sign');
  const { signing_key } = await db.selectFrom('installation').select('signing_key').executeTakeFirstOrThrow();
  const expires = nowSeconds() + TOKEN_SECONDS;
  const claims = new SignJWT({ sub: String(user.id), exp: expires, jti: randomUUID() });
  const token = await claims.setProtectedHeader({ alg: 'HS256', typ: 'JWT' }).sign(Buffer.from(signing_key, 'base64'));
  await db
    .insertInto('tokens')
    .values({ hash: hashToken(token), session_id: sessionId, expires })
    .execute();
  return token;
}

export async function openSession(
  transaction: Transaction,
  user: Row<'users'>,
  kind: 'brief' | 'remembered' | 'lasting',
): Promise<string> {
  const now = nowSeconds();
  const own = transaction.db.deleteFrom('sessions').where('user_id', '=', user.id);
  await own
    .where('kind', 'in', ['brief', 'remembered'])
    .where('renewed', '<', now - REMEMBERED_SECONDS)
    .execute();
  const store = new Store(transaction, { companyId: user.company_id, username: user.username, lockedMonth: null });
  const session = await store.insert('sessions', { user_id: user.id, kind, renewed: now }, { audited: false });
  return issueToken(transaction, user, session.id);
}

/** An attempt counts as a failure until it succeeds, so that many at once cannot slip past the limit. */
export async function countAttempt({ db }: Transaction, key: string): Promise<void> {
  const now = nowSeconds();
  await db
    .deleteFrom('sign_in_failures')
    .where('latest', '<', now - FAILURES_KEPT_SECONDS)
    .execute();
  const { failures, latest } = await db
    .insertInto('sign_in_failures')
    .values({ username_key: key, failures: 0, latest: now })
    .onConflict((conflict) => conflict.column('username_key').doUpdateSet({ username_key: key }))
    .returningAll()
    .executeTakeFirstOrThrow();
  const wait =
    failures < FREE_FAILURES ? 0 : Math.min(FIRST_WAIT_SECONDS * 2 ** (failures - FREE_FAILURES), LONGEST_WAIT_SECONDS);
  if (wait > 0 && now < latest + wait) {
    const seconds = latest + wait - now;
    throw tooManyAttempts(sessionText.wait({ seconds }), seconds);
  }
  await db
    .updateTable('sign_in_failures')
    .set({ failures: failures + 1, latest: now })
    .where('username_key', '=', key)
    .execute();
}

function activeUser({ db }: Transaction, key: string): Promise<Row<'users'> | undefined> {
  return db
    .selectFrom('users')
    .innerJoin('companies', 'companies.id', 'users.company_id')
    .selectAll('users')
    .where('username_key', '=', key)
    .where('users.status', '=', UserStatus.active)
    .where('companies.enabled', '=', 1)
    .executeTakeFirst();
}

export async function signIn(
  steps: Steps,
  input: { username: string; password: string; remember?: boolean | undefined },
): Promise<{ token: string }> {
  const key = fold(input.username);
  const refusal = new Problem(401, 'bad-credentials', sessionText.badCredentials);
  const { address = '' } = steps.call;
  if (attempts.countIn(address) >= WAITING_PER_ADDRESS)
    throw tooManyAttempts(sessionText.crowded({ seconds: CROWDED_SECONDS }), CROWDED_SECONDS);
  const checked = await attempts.run(address, async () => {
    const hash = await steps.anonymously('write', async (transaction) => {
      await countAttempt(transaction, key);
      return (await activeUser(transaction, key))?.password_hash;
    });
    if (!(await verifyPassword(input.password, hash))) throw refusal;
    return hash;
  });
  return steps.anonymously('write', async (transaction) => {
    const user = await activeUser(transaction, key);
    if (!user || user.password_hash !== checked) throw refusal;
    await transaction.db.deleteFrom('sign_in_failures').where('username_key', '=', key).execute();
    return { token: await openSession(transaction, user, input.remember ? 'remembered' : 'brief') };
  });
}

/** The token that is shown stays good, so that processes which share a profile can all renew at once. */
export async function renew(transaction: Transaction, token: string | undefined): Promise<{ token: string }> {
  const { db } = transaction;
  const bearer = await bearerOf(transaction, token);
  if (token && bearer.expires === null) return { token };
  const now = nowSeconds();
  const expires = bearer.expires ?? now;
  const session = await db
    .selectFrom('sessions')
    .selectAll()
    .where('id', '=', bearer.session_id)
    .executeTakeFirstOrThrow();
  const isKept =
    session.kind === 'lasting' || (session.kind === 'remembered' && now - session.renewed <= REMEMBERED_SECONDS);
  if (expires <= now && !isKept) throw notSignedIn(sessionText.tokenEnded);
  await db.updateTable('sessions').set({ renewed: now }).where('id', '=', session.id).execute();
  await db
    .deleteFrom('tokens')
    .where('session_id', '=', session.id)
    .where('expires', '<', Math.min(expires, now - REMEMBERED_SECONDS))
    .execute();
  return { token: await issueToken(transaction, bearer, session.id) };
}

/** Takes an expired token too, or a remembered sign-in could not be ended. An API token is ended by revoking it. */
export async function signOut(transaction: Transaction, token: string | undefined): Promise<Record<string, never>> {
  const bearer = await bearerOf(transaction, token);
  await transaction.db.deleteFrom('sessions').where('id', '=', bearer.session_id).where('kind', '!=', 'api').execute();
  return {};
}
