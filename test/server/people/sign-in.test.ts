import { expect, test } from 'vitest';
import { openFirm, PASSWORD } from '../../support/firm.ts';

const DAY_SECONDS = 86_400;
const now = () => Math.floor(Date.now() / 1000);

async function signedIn(remember) {
  const firm = await openFirm();
  const { token } = await firm.clientFor().call('session.login', { username: 'Claire', password: PASSWORD, remember });
  const age = (seconds) =>
    firm.inDatabase(async (db) => {
      await db
        .updateTable('tokens')
        .set({ expires: now() - 1 })
        .execute();
      await db
        .updateTable('sessions')
        .set({ renewed: now() - seconds })
        .execute();
    });
  return { ...firm, ...firm.clientFor(token), age };
}

test('a token is a JWT for an hour, and signing out ends it', async () => {
  const { token, call, refusal } = await signedIn(false);
  const claims = JSON.parse(Buffer.from(token.split('.')[1], 'base64url').toString());
  expect(claims.sub).toBe('1');
  expect(claims.exp).toBeLessThanOrEqual(now() + 3600);
  expect((await call('session.me')).username).toBe('claire');
  await call('session.logout');
  expect((await refusal('session.me')).status).toBe(401);
  expect((await refusal('session.refresh')).status).toBe(401);
});

test('an expired token renews only if it was remembered, and not after 30 idle days', async () => {
  const brief = await signedIn(false);
  await brief.age(4000);
  expect((await brief.refusal('session.refresh')).status).toBe(401);

  const kept = await signedIn(true);
  await kept.age(29 * DAY_SECONDS);
  expect((await kept.refusal('session.me')).status).toBe(401);
  expect((await kept.clientFor((await kept.call('session.refresh')).token).call('session.me')).username).toBe('claire');
  await kept.age(31 * DAY_SECONDS);
  expect((await kept.refusal('session.refresh')).status).toBe(401);
});

test('repeated failures are slowed, and say nothing of who exists', async () => {
  const { refusal } = (await openFirm()).clientFor();
  const wrong = await refusal('session.login', { username: 'claire', password: 'wrong' });
  expect(await refusal('session.login', { username: 'nobody', password: 'wrong' })).toEqual(wrong);
  const burst = await Promise.all(
    Array.from({ length: 6 }, () => refusal('session.login', { username: 'claire', password: 'wrong' })),
  );
  expect(burst.map(({ status }) => status).sort()).toEqual([401, 401, 401, 401, 429, 429]);
});

test('an API token works until it is revoked, and is stored hashed', async () => {
  const { call, clientFor, inDatabase } = await openFirm();
  const { token } = await call('tokens.create', { name: 'cron' });
  expect((await clientFor(token).call('invoices.list')).total).toBe(0);
  expect(JSON.stringify(await inDatabase((db) => db.selectFrom('tokens').selectAll().execute()))).not.toContain(token);
  await call('tokens.delete', { id: 'cron' });
  expect((await clientFor(token).refusal('invoices.list')).status).toBe(401);
});

test('set-up happens once', async () => {
  const { server } = await openFirm();
  const again = server.setUp({ company: 'Other', admin: 'paul', email: 'paul@example.com', password: PASSWORD }, 'en');
  await expect(again).rejects.toMatchObject({ status: 409, code: 'already-set-up' });
});

test('a spray of sign-ins from one address is bounded, and delays another address by one attempt', async () => {
  const { server } = await openFirm();
  const answered = [];
  const signIn = async (address, username) => {
    const input = { username, password: PASSWORD };
    const answer = await server.dispatch({ endpoint: 'session.login', input, address, language: 'en', dates: 'iso' });
    answered.push(answer);
    return answer;
  };
  const spray = Array.from({ length: 70 }, () => signIn('127.0.0.8', 'nobody'));
  expect((await signIn('127.0.0.9', 'claire')).status).toBe(200);
  expect(answered.length).toBeLessThan(40);
  await Promise.all(spray);
  const crowded = answered.filter(({ body }) => body.detail?.includes('from this address'));
  expect(crowded).toHaveLength(6);
  expect(crowded[0]).toMatchObject({ status: 429, headers: { 'retry-after': '15' } });
});
