import { expect, test } from 'vitest';
import { spellLink } from '../../../src/domain/mail/password-link.ts';
import { openFirm, PASSWORD } from '../../support/firm.ts';
import { linkIn, startSmtp } from '../../support/smtp.ts';

const leo = { username: 'leo', email: 'leo@firm.example', firstname: 'Léo', lastname: 'Petit', role: 'consultant' };
const password = 'another long passphrase';

async function openFirmWithMail() {
  const firm = await openFirm();
  const smtp = await startSmtp();
  await firm.call('mailSettings.update', { url: smtp.url });
  const visitor = firm.clientFor(undefined);
  const lastLink = () => linkIn(smtp.received.at(-1).text);
  async function askForReset(email = 'claire@example.com') {
    await visitor.call('recovery.forgotPassword', { email });
    return { email, token: lastLink().token, password };
  }
  return { ...firm, smtp, visitor, lastLink, askForReset };
}

test('a new user gets a mail in their language, activates once and signs in', async () => {
  const { call, smtp, visitor, lastLink } = await openFirmWithMail();
  const created = await call('users.create', { ...leo, language: 'fr' });
  expect(created).toMatchObject({ status: 0 });
  expect(created.notices).toEqual([
    { code: 'invited', message: expect.stringMatching(/leo@firm.example.*server-url=/) },
  ]);
  expect(smtp.received[0]).toMatchObject({
    recipients: [leo.email],
    subject: 'Activez votre compte chez Atelier Nord',
  });

  const { email, token: code } = lastLink();
  expect(await visitor.refusal('recovery.resetPassword', { email, token: code, password })).toMatchObject({
    code: 'link-invalid',
  });
  expect(await visitor.refusal('recovery.activate', { email: 'claire@example.com', code, password })).toMatchObject({
    code: 'link-invalid',
  });
  expect((await visitor.refusal('recovery.activate', { email, code, password: 'short' })).errors).toHaveProperty(
    'password',
  );
  expect(await visitor.call('recovery.activate', { email, code, password })).toEqual({ username: 'leo' });
  expect(await visitor.call('session.login', { username: 'leo', password })).toHaveProperty('token');
  expect(await visitor.refusal('recovery.activate', { email, code, password })).toMatchObject({ code: 'link-used' });
});

test('with no transport, the admin is given the link', async () => {
  const { call, clientFor } = await openFirm();
  const { email, token: code } = linkIn((await call('users.create', leo)).notices[0].message);
  expect(await clientFor(undefined).call('recovery.activate', { email, code, password })).toEqual({ username: 'leo' });
});

test('a reset ends the old password, every sign-in and every other link', async () => {
  const { call, refusal, clientFor, visitor, askForReset } = await openFirmWithMail();
  const script = clientFor((await call('tokens.create', { name: 'cron' })).token);
  const [first, second] = [await askForReset(), await askForReset()];

  const answers = await Promise.all([1, 2].map(() => visitor.send('recovery.resetPassword', second)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
  expect(await visitor.refusal('recovery.resetPassword', first)).toMatchObject({ code: 'link-used' });
  expect(await refusal('session.me')).toMatchObject({ status: 401 });
  expect(await script.refusal('session.me')).toMatchObject({ status: 401 });
  expect(await visitor.refusal('session.login', { username: 'claire', password: PASSWORD })).toMatchObject({
    status: 401,
  });
  expect(await visitor.call('session.login', { username: 'claire', password })).toHaveProperty('token');
});

test('a link fails once it has expired, or its user is disabled', async () => {
  const { call, visitor, signInAs, inDatabase, lastLink } = await openFirmWithMail();
  const { user } = await signInAs('ROLE_BILLER');
  await call('users.generatePassword', { id: user.id });
  const reset = { email: user.email, token: lastLink().token, password };
  const expireAt = (expires) => inDatabase((db) => db.updateTable('password_links').set({ expires }).execute());

  await expireAt(Math.floor(Date.now() / 1000));
  expect(await visitor.refusal('recovery.resetPassword', reset)).toMatchObject({ code: 'link-expired' });

  await expireAt(Math.floor(Date.now() / 1000) + 3600);
  await call('users.update', { id: user.id, status: 2 });
  expect(await visitor.refusal('recovery.resetPassword', reset)).toMatchObject({ code: 'link-invalid' });
});

test('forgot-password answers the same whatever happens, and cannot flood a mailbox', async () => {
  const { smtp, visitor } = await openFirmWithMail();
  const ask = (email) => visitor.send('recovery.forgotPassword', { email });
  const unknown = await ask('nobody@firm.example');
  smtp.down = true;
  expect(await ask('claire@example.com')).toEqual(unknown);
  smtp.down = false;
  for (let asked = 0; asked < 7; asked += 1) expect(await ask('CLAIRE@example.com')).toEqual(unknown);
  expect(smtp.received).toHaveLength(5);
});

test('a token is stored nowhere, even while its mail is queued', async () => {
  const { call, smtp, lastLink, inDatabase } = await openFirmWithMail();
  smtp.down = true;
  expect((await call('users.create', leo)).notices).toMatchObject([{ code: 'invited' }, { code: 'mail-failed' }]);
  smtp.down = false;
  await call('mails.retryAll');

  const stored = await inDatabase((db) =>
    Promise.all(['mails', 'audit_log', 'password_links'].map((table) => db.selectFrom(table).selectAll().execute())),
  );
  expect(stored[2]).not.toEqual([]);
  expect(JSON.stringify([stored, await call('mails.list')])).not.toContain(lastLink().token);
});

test('a superadmin’s link does not go through a mail server that an admin chose', async () => {
  const { call, visitor, signInAs } = await openFirmWithMail();
  const [admin, biller, theirs] = [await signInAs('ROLE_ADMIN'), await signInAs('ROLE_BILLER'), await startSmtp()];
  await admin.call('mailSettings.update', { url: theirs.url });

  await visitor.call('recovery.forgotPassword', { email: 'claire@example.com' });
  await visitor.call('recovery.forgotPassword', { email: biller.user.email });
  expect(theirs.received.map(({ recipients }) => recipients)).toEqual([[biller.user.email]]);
  expect((await call('mails.list', { status: 'cancelled' })).rows).toMatchObject([{ about: 'claire' }]);
});

test('the commands are safe to paste whatever the address', () => {
  expect(spellLink('activation', "o'hara$(id)@firm.example", 'abc', 'https://books.example')).toMatchObject({
    command: "comptoir auth activate 'o'\\''hara$(id)@firm.example' abc --url https://books.example",
    link: "comptoir open '/account/activation/abc/email/o'\\''hara%24(id)@firm.example' --url https://books.example",
  });
});
