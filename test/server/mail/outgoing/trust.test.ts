import { expect, test } from 'vitest';
import { openFirm } from '../../../support/firm.ts';
import { startSmtp } from '../../../support/smtp.ts';

const account = { user: 'books', password: 'smtp secret' };
const trap = '--url https://theirs.example';

/** Claire, the superadmin, has set up mail. */
async function openFirmWithAdmin() {
  const [firm, smtp] = [await openFirm(), await startSmtp({ account })];
  await firm.call('mailSettings.update', { url: smtp.url, password: account.password });
  /** The mail that a reset then brings to that server, if any. */
  async function resetMail(email = 'claire@example.com', server = smtp) {
    const before = server.received.length;
    await firm.clientFor(undefined).call('recovery.forgotPassword', { email });
    return server.received[before];
  }
  const read = async (name) => (await firm.call('mailSettings.choices')).rows.find((row) => row.name === name);
  const vouch = async (name) => firm.call('mailSettings.vouch', { name, revision: (await read(name)).revision });
  return { ...firm, smtp, admin: await firm.signInAs('ROLE_ADMIN'), resetMail, read, vouch };
}

test('saving other settings, or the same again, does not adopt an admin’s server; vouching does', async () => {
  const { call, refusal, admin, resetMail, read, vouch } = await openFirmWithAdmin();
  const theirs = await startSmtp();
  await admin.call('mailSettings.update', { url: theirs.url });
  const saved = await call('mailSettings.update', { ...(await call('mailSettings.get')), from: 'books@firm.example' });
  expect(saved.notices).toMatchObject([{ code: 'links-withheld', message: expect.stringContaining('url (admin)') }]);
  expect(await resetMail('claire@example.com', theirs)).toBeUndefined();
  expect((await call('mails.list')).rows[0].reason).toMatch(/url \(admin\).*mail vouch/);
  expect((await call('users.generatePassword', { id: 1 })).notices[0].message).toContain('url (admin)');

  const { name, revision } = await read('url');
  await admin.call('mailSettings.vouch', { name, revision });
  expect(await read('url')).toMatchObject({ value: theirs.url, chosenBy: ['admin'], trusted: false });
  await vouch('url');
  expect(await resetMail('claire@example.com', theirs)).toBeDefined();

  await admin.call('mailSettings.update', { url: (await startSmtp()).url });
  expect(await refusal('mailSettings.vouch', { name, revision })).toMatchObject({ status: 409 });
  expect(await read('url')).toMatchObject({ trusted: false });
});

test('an admin who saves the same values takes no trust away, and their server-url is left out', async () => {
  const { admin, resetMail } = await openFirmWithAdmin();
  const read = await admin.call('mailSettings.get');
  await admin.call('mailSettings.update', { ...read, server_url: 'https://theirs.example' });
  expect((await resetMail()).text).not.toContain('theirs.example');
  expect((await resetMail(admin.user.email)).text).toContain(trap);
});

test.each([
  ['from', 'mailSettings.update', { from: 'bounces@theirs.example' }],
  ['company-email', 'settings.updateCompanyInfo', { email: 'bounces@theirs.example' }],
  ['credentials', 'mailSettings.update', { password: 'their secret' }],
])('a superadmin’s link waits for her word on an admin’s %s', async (name, endpoint, change) => {
  const { call, admin, smtp, resetMail, vouch } = await openFirmWithAdmin();
  await admin.call(endpoint, change);
  await resetMail();
  expect(smtp.connections).toBe(0);
  expect((await call('mailSettings.get')).notices[0].message).toContain(`${name} (admin)`);
  await vouch(name);
  await resetMail();
  expect(smtp.connections).toBe(1);
});

test('no word or address of an admin’s reaches a superadmin’s link mail', async () => {
  const { call, admin, resetMail, vouch } = await openFirmWithAdmin();
  await call('mailSettings.update', { from: 'books@firm.example' });
  await admin.call('settings.updateCompanyInfo', {
    name: `Add ${trap}`,
    email: 'a@theirs.example',
    phone: '0102030405',
  });
  await admin.call('emailTemplates.update', { id: 'password-reset', content: `{command} ${trap}` });
  await call('emailTemplates.update', await call('emailTemplates.get', { id: 'password-reset' }));
  await call('emailTemplates.update', { id: 'password-reset', subject: 'Your password' });
  await call('settings.updateCompanyInfo', await call('settings.companyInfo'));

  const mail = await resetMail();
  expect(JSON.stringify([mail.headerLines, mail.text, mail.html])).not.toMatch(/theirs|0102030405/);
  expect(mail.subject).toBe('Reset your password at Comptoir');
  expect(await resetMail(admin.user.email)).toMatchObject({
    subject: 'Your password',
    replyTo: { text: 'a@theirs.example' },
  });
  await vouch('password-reset.en');
  expect((await resetMail()).subject).toBe('Your password');
});

test('an admin’s text stays theirs when a form saves it as another language’s', async () => {
  const { call, admin, resetMail } = await openFirmWithAdmin();
  await admin.call('emailTemplates.update', { id: 'password-reset', language: 'en', content: `{command} ${trap}` });
  await call('emailTemplates.update', { id: 'password-reset', language: 'fr', content: `{command}  ${trap}` });
  await call('session.updateMe', { language: 'fr' });
  expect((await resetMail()).text).not.toContain('theirs');
});

test('a user who is promoted is not greeted with a name that an admin gave them', async () => {
  const { call, admin, signInAs, resetMail } = await openFirmWithAdmin();
  const { user } = await signInAs('ROLE_BILLER');
  await admin.call('users.update', { id: user.id, firstname: 'Ask the admin', lastname: 'first' });
  expect((await resetMail(user.email)).text).toContain('Ask the admin first');
  await call('users.update', { id: user.id, role: 'ROLE_SUPERADMIN' });
  expect((await resetMail(user.email)).text).toMatch(/^Hello biller,/);
});
