import { expect, test } from 'vitest';
import { isPrivateHost, isTokenUrl } from '../../../../src/server/outside/hosts.ts';
import { requestToken } from '../../../../src/server/outside/token-request.ts';
import { openFirm } from '../../../support/firm.ts';
import { startSmtp } from '../../../support/smtp.ts';
import { startTokenServer } from '../../../support/token-server.ts';

const client = { client_id: 'comptoir', client_secret: 'Amber~heron+91/secret' };
const account = { user: 'books@firm.example' };

async function openOAuthFirm(lifetime = {}) {
  const [firm, smtp, tokens] = [await openFirm(), await startSmtp({ account }), await startTokenServer(lifetime)];
  const saved = await firm.call('mailSettings.update', { url: smtp.url, token_url: tokens.url, ...client });
  return { ...firm, smtp, tokens, saved };
}

test('client credentials earn a token, which serves until it is refused', async () => {
  const { call, refusal, smtp, tokens } = await openOAuthFirm();
  await call('mailSettings.update', { scope: 'https://mail.example/.default' });
  await call('mailSettings.test');
  await call('mailSettings.test');
  expect(tokens.requests).toEqual([
    { grant_type: 'client_credentials', scope: 'https://mail.example/.default', ...client },
  ]);

  smtp.revoked.push('access-token-1');
  expect((await refusal('mailSettings.test')).detail).toMatch(/refused the user or the access token.*“535 /);
  await call('mailSettings.test');
  expect(smtp.accessTokens).toEqual(['access-token-1', 'access-token-1', 'access-token-2']);
});

test('a refresh token is used once at a time, its successor is kept, and no secret shows', async () => {
  const { call, tokens, inDatabase } = await openOAuthFirm({ expiresIn: 1 });
  const saved = await call('mailSettings.update', { refresh_token: tokens.refreshToken });
  await Promise.all([call('mailSettings.test'), call('mailSettings.test')]);
  await call('mailSettings.update', saved);
  await call('mailSettings.test');
  expect(tokens.requests.at(-1)).toMatchObject({ refresh_token: expect.stringMatching(/^rotated/) });

  expect(saved).toMatchObject({ has_client_secret: true, has_refresh_token: true });
  const audit = await inDatabase((db) => db.selectFrom('audit_log').selectAll().execute());
  expect(JSON.stringify([saved, audit, await call('mailSettings.choices')])).not.toMatch(
    /heron|rrrr|rotated|access-token/,
  );
});

test('the secrets follow no change of server, token address or client', async () => {
  const { call, refusal, tokens } = await openOAuthFirm();
  const [smtp, others] = [await startSmtp({ account }), await startTokenServer()];
  for (const change of [{ url: smtp.url }, { token_url: others.url }, { client_id: 'another' }]) {
    await call('mailSettings.update', { client_secret: client.client_secret, refresh_token: 'a-refresh-token' });
    expect(await call('mailSettings.update', change)).toMatchObject({
      has_client_secret: false,
      has_refresh_token: false,
      notices: [{ code: 'password-dropped' }],
    });
  }
  expect((await refusal('mailSettings.test')).detail).toContain('OAuth needs client-id');
  expect([tokens.requests, others.requests]).toEqual([[], []]);
  expect((await refusal('mailSettings.update', { password: 'a password' })).errors).toHaveProperty('password');
  expect(await call('mailSettings.update', { token_url: '', password: 'a password' })).toMatchObject({ client_id: '' });
});

test('a token server’s faults are named, within bounds and without the secret', async () => {
  const { refusal, tokens, options } = await openOAuthFirm();
  const elsewhere = await startTokenServer();
  const echo = (form) => JSON.stringify({ error: 'invalid_client', error_description: `Not ${form.client_secret}` });
  for (const [answer, words] of [
    [(response, form) => response.writeHead(401).end(echo(form)), '“invalid_client: Not …”'],
    [(response) => response.writeHead(307, { location: elsewhere.url }).end(), 'no access token (HTTP 307)'],
    [(response) => response.end('<html>'), 'no access token (HTTP 200)'],
    [(response) => response.end('x'.repeat(100_000)), 'more than 64 KiB'],
  ]) {
    tokens.answer = answer;
    expect((await refusal('mailSettings.test')).detail).toContain(words);
  }
  tokens.answer = (response) => response.write('{');
  options.mailWaits = { token: 20 };
  expect((await refusal('mailSettings.test')).detail).toContain('did not answer in time');
  expect(elsewhere.requests).toEqual([]);
});

test('only a superadmin’s token address may lead to this machine', async () => {
  const { signInAs, saved } = await openOAuthFirm();
  const [admin, theirs] = [await signInAs('ROLE_ADMIN'), await startTokenServer()];
  await admin.call('mailSettings.update', saved);
  await admin.call('mailSettings.test');
  const byName = theirs.url.replace('127.0.0.1', 'localhost');
  for (const token_url of [theirs.url, byName])
    expect(await admin.refusal('mailSettings.update', { token_url })).toMatchObject({ status: 403 });

  const oauth = { clientId: 'a', clientSecret: 'b', refreshToken: '', scope: '', mayBePrivate: false };
  for (const tokenUrl of [theirs.url, byName])
    await expect(requestToken({ ...oauth, tokenUrl }, new AbortController().signal)).rejects.toThrow('private network');
  expect(theirs.requests).toEqual([]);
});

test('which addresses are private, and which can give tokens', () => {
  expect(['10.1.2.3', '172.31.0.1', '::1', '::ffff:7f00:1', 'fd00::1'].filter(isPrivateHost)).toHaveLength(5);
  expect(['203.0.113.7', '2001:db8::1', 'login.example'].filter(isPrivateHost)).toEqual([]);
  const urls = ['https://login.example/t', 'http://login.example/t', 'https://a:b@login.example/t', 'login.example'];
  expect(urls.map(isTokenUrl)).toEqual([true, false, false, false]);
});

test('COMPTOIR_MAIL_URL can carry client credentials', async () => {
  const [smtp, tokens] = [await startSmtp({ account }), await startTokenServer()];
  const query = new URLSearchParams({
    'token-url': tokens.url,
    'client-id': 'a',
    'client-secret': client.client_secret,
  });
  const { call, refusal, options } = await openFirm({ mailUrl: `${smtp.url}?${query}` });
  await call('mailSettings.test');
  expect(smtp.accessTokens).toEqual(['access-token-1']);

  options.mailUrl += '&pool=true';
  expect((await refusal('mailSettings.test')).detail).toMatch(/^COMPTOIR_MAIL_URL: may only end with/);
});
