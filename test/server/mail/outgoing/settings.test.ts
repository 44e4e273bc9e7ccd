import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { simpleParser } from 'mailparser';
import { expect, test } from 'vitest';
import { readMailUrl } from '../../../../src/server/mail/transport/mail-url.ts';
import { openFirm, openFirmWithAgreement } from '../../../support/firm.ts';
import { startSmtp } from '../../../support/smtp.ts';

const account = { user: 'books@firm.example', password: 'p@ss/w:rd 1' };

test.each([false, true])('the password signs in, and is never answered or audited (smtps: %s)', async (secure) => {
  const { call, refusal, inDatabase } = await openFirm();
  const smtp = await startSmtp({ account, secure });
  await call('mailSettings.update', { url: smtp.url, password: 'a wrong w:rd' });
  const failure = await refusal('mailSettings.test');
  expect(failure.detail).toContain('refused the user or the password');

  const url = smtp.url.replace('@127', `:${encodeURIComponent(account.password)}@127`);
  const saved = await call('mailSettings.update', { url, from: 'books@firm.example' });
  expect(saved).toMatchObject({ url: smtp.url, has_password: true });
  await call('mailSettings.update', saved);
  expect(await call('mailSettings.test')).toEqual({ to: 'claire@example.com' });
  expect(smtp.received[0].replyTo.text).toBe('claire@example.com');

  const audit = await inDatabase((db) => db.selectFrom('audit_log').selectAll().execute());
  expect(JSON.stringify([failure, saved, audit])).not.toMatch(/w(:|%3A)rd/);
});

test('the saved password does not follow the address to another server', async () => {
  const { call } = await openFirm();
  const [first, second] = [await startSmtp({ account }), await startSmtp({ account })];
  await call('mailSettings.update', { url: first.url, password: account.password });
  expect(await call('mailSettings.update', { url: second.url })).toMatchObject({
    has_password: false,
    notices: [{ code: 'password-dropped' }],
  });
});

test('COMPTOIR_MAIL_URL wins over the saved address', async () => {
  const [saved, forced] = [await startSmtp(), await startSmtp()];
  const { call } = await openFirm({ mailUrl: forced.url });
  expect(await call('mailSettings.update', { url: saved.url })).toMatchObject({ overridden: true });
  await call('mailSettings.test');
  expect([saved.received.length, forced.received.length]).toEqual([0, 1]);
});

test('only a superadmin points mail at a folder, where each mail is a private .eml file', async () => {
  const { call, refusal, draft, folder, signInAs } = await openFirmWithAgreement();
  const outbox = join(folder, 'out box');
  const url = pathToFileURL(outbox).href;
  const admin = await signInAs('ROLE_ADMIN');
  expect(await admin.refusal('mailSettings.update', { url })).toMatchObject({ status: 403 });

  await call('mailSettings.update', { url });
  await admin.call('mailSettings.update', { url, from: 'books@firm.example' });
  await call('sending.invoice', { id: (await draft({ invoiceNumber: '../é/1' })).id });
  const [name, ...others] = readdirSync(outbox);
  expect([name, others]).toEqual([expect.stringMatching(/^00001-invoice-.*\.eml$/), []]);
  expect(statSync(join(outbox, name)).mode & 0o777).toBe(0o600);
  const mail = await simpleParser(readFileSync(join(outbox, name)));
  expect(mail.text).toContain('Total: €15,210.00');
  expect(mail.attachments).toHaveLength(1);

  writeFileSync(join(folder, 'a-file'), '');
  await call('mailSettings.update', { url: pathToFileURL(join(folder, 'a-file')).href });
  expect((await refusal('mailSettings.test')).detail).toContain('cannot be written to');
});

test.each([
  'mail.example',
  'https://mail.example',
  'smtp://',
  'smtp://a:secret@mail.example?pool=true',
  'smtp://%zz@mail.example',
  'file:mail',
  'file://host/mail',
])('%s is no mail address, and the refusal does not quote it', (url) => {
  expect(() => readMailUrl(url, 'url')).toThrow(/^url: must be smtp:.*nothing after it$/);
});
