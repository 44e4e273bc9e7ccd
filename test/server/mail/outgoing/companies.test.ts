import { expect, onTestFinished, test, vi } from 'vitest';
import { dispatch } from '../../../../src/server/dispatch.ts';
import { startJobs } from '../../../../src/server/jobs/start.ts';
import { openSession } from '../../../../src/server/people/session/sign-in.ts';
import { schedule } from '../../../../src/server/schedule.ts';
import { openFirm } from '../../../support/firm.ts';
import { southCompany } from '../../../support/people.ts';
import { drip, startScriptedSmtp } from '../../../support/scripted-smtp.ts';
import { startSmtp } from '../../../support/smtp.ts';
import { anotherServer } from './mailing-firm.ts';

async function addSouth(firm) {
  await firm.call('companies.create', southCompany);
  return firm.inTransaction(async (transaction) => {
    const activation = transaction.db.updateTable('users').set({ status: 1 }).where('username', '=', 'marc');
    return firm.clientFor(await openSession(transaction, await activation.returningAll().executeTakeFirst(), 'brief'));
  });
}

test('on a shared relay a company sends as itself, and never as another', async () => {
  const relay = await startSmtp();
  const firm = await openFirm({ mailUrl: relay.url });
  const admin = await firm.signInAs('ROLE_ADMIN');
  await admin.call('mailSettings.update', { from: 'billing@nord.example' });
  const marc = await addSouth(firm);

  for (const from of ['Billing@NORD.example', 'ceo@nord.example', 'claire@example.com', 'a@mail.example.com'])
    expect((await marc.refusal('mailSettings.update', { from })).errors).toHaveProperty('from');
  await marc.call('settings.updateCompanyInfo', { email: 'billing@nord.example' });
  expect((await marc.refusal('mailSettings.test')).detail).toContain('belongs to another company');

  await marc.call('mailSettings.update', { from: 'billing@sud.example' });
  await admin.call('mailSettings.update', { from: 'invoices@nord.example' });
  for (const sender of [marc, admin]) await sender.call('mailSettings.test');
  expect(relay.received.slice(-2).map(({ from, replyTo }) => [from.value[0].address, replyTo?.text])).toEqual([
    ['billing@sud.example', undefined],
    ['invoices@nord.example', 'claire@example.com'],
  ]);
});

test('the superadmin’s mail account is shared too, and a company’s own is not', async () => {
  const account = { user: 'books', password: 'smtp secret' };
  const [firm, hers, theirs] = [await openFirm(), await startSmtp({ account }), await startSmtp({ account })];
  await firm.call('mailSettings.update', { url: hers.url, password: account.password });
  await addSouth(firm);
  const [admin, from] = [await firm.signInAs('ROLE_ADMIN'), southCompany.email];
  expect((await admin.refusal('mailSettings.update', { from })).errors).toHaveProperty('from');
  await admin.call('mailSettings.update', { url: theirs.url, password: account.password, from });
  await admin.call('mailSettings.test');
  expect(theirs.received[0].from.value[0].address).toBe(from);
});

test('a made-up account on a relay that asks for none is no company’s own', async () => {
  const [firm, relay] = [await openFirm(), await startSmtp({ offersSignIn: false })];
  const marc = await addSouth(firm);
  const url = relay.url.replace('//', '//nobody@');
  await marc.call('mailSettings.update', { url, password: 'made up', from: 'claire@example.com' });
  expect((await marc.refusal('mailSettings.test')).detail).toContain('offers no sign-in');
  await marc.call('mailSettings.update', { from: southCompany.email });
  await marc.call('mailSettings.test');
  expect(relay.received.map(({ from }) => from.value[0].address)).toEqual([southCompany.email]);
});

/** What `serve` does, without a port. */
async function startServer(firm) {
  const stop = new AbortController();
  const warnings = [];
  // A mail that fails has a line of its own, with its record.
  const warn = (line) => line.record ?? warnings.push(line);
  const log = { info: () => undefined, warn, error: warn };
  const installation = { ...(await anotherServer(firm)), stopping: stop.signal, log };
  const stopJobs = startJobs(installation, schedule);
  return {
    ask: (endpoint, input, token = undefined) =>
      dispatch(installation, { endpoint, input, token, language: 'en', dates: 'iso', address: '127.0.0.1' }),
    async stop() {
      stop.abort();
      await stopJobs();
      expect(warnings).toEqual([]);
    },
  };
}

test('a mail server that drips holds up no other company, in that round or the next, nor the stop', async () => {
  const firm = await openFirm();
  const marc = await addSouth(firm);
  const [slow, healthy] = [
    await startScriptedSmtp({ EHLO: '421 Busy' }),
    await startScriptedSmtp({ EHLO: '421 Busy' }),
  ];
  await firm.call('mailSettings.update', { url: slow.url });
  await marc.call('mailSettings.update', { url: healthy.url });
  for (const email of ['claire@example.com', southCompany.adminEmail])
    await firm.clientFor(undefined).call('recovery.forgotPassword', { email });
  const mails = () => firm.inDatabase((db) => db.selectFrom('mails').selectAll().orderBy('id').execute());
  const makeDue = () => firm.inDatabase((db) => db.updateTable('mails').set({ retry_at: 0 }).execute());
  await makeDue();
  slow.replies.EHLO = drip;
  firm.options.mailWaits = { stop: 0 };
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());

  const server = await startServer(firm);
  await Promise.all([slow.hears('EHLO', 2), healthy.hears('EHLO', 2)]);
  while ((await mails())[1].claimed_by) await new Promise(setImmediate);
  delete healthy.replies.EHLO;
  await makeDue();
  vi.advanceTimersByTime(60_000);
  while ((await mails())[1].status !== 'sent') await new Promise(setImmediate);

  const stopped = server.stop();
  vi.advanceTimersByTime(1);
  await stopped;
  expect((await mails())[0]).toMatchObject({
    attempts: 2,
    claimed_by: null,
    handed_over: 0,
    failure: expect.stringContaining('told to stop'),
  });
});

test('a stop ends the deliveries of requests and of forgot-password, and records how far they got', async () => {
  const [firm, smtp] = [await openFirm(), await startScriptedSmtp({ '.': drip })];
  await firm.call('mailSettings.update', { url: smtp.url });
  const { user } = await firm.signInAs('ROLE_BILLER');
  firm.options.mailWaits = { stop: 0 };
  const server = await startServer(firm);
  await server.ask('recovery.forgotPassword', { email: 'claire@example.com' });
  const request = server.ask('users.generatePassword', { id: user.id }, firm.token);
  await smtp.hears('.', 2);

  await server.stop();
  const stopped = { status: 'queued', unconfirmed: true, reason: expect.stringContaining('told to stop') };
  expect((await firm.call('mails.list')).rows).toMatchObject([stopped, stopped]);
  expect((await request).body.code).toBe('mail-unconfirmed');
});

test('a healthy delivery is left the time to finish', async () => {
  const [firm, smtp] = [await openFirm(), await startScriptedSmtp({ '.': () => undefined })];
  await firm.call('mailSettings.update', { url: smtp.url });
  const server = await startServer(firm);
  await server.ask('recovery.forgotPassword', { email: 'claire@example.com' });
  await smtp.hears('.');
  const stopped = server.stop();
  smtp.say('250 Queued');
  await stopped;
  expect((await firm.call('mails.list')).rows).toMatchObject([{ status: 'sent' }]);
});
