import { expect, test } from 'vitest';
import { november, openFirmWithAgreement } from '../../../support/firm.ts';
import { startScriptedSmtp } from '../../../support/scripted-smtp.ts';
import { anotherServer, deliverQueuedMail } from './mailing-firm.ts';

const bill = { month: '2026-11', send: true };
const hangUp = (socket) => void socket.destroy();

/** With an approved timesheet, and a mail server that takes each message and hangs up. */
async function openBillingFirm() {
  const [firm, smtp] = [await openFirmWithAgreement(), await startScriptedSmtp({ '.': hangUp })];
  firm.options.mailWaits = { otherHands: 0 };
  await firm.call('mailSettings.update', { url: smtp.url });
  const { id } = await firm.call('timesheets.create', { customer: 'lumen', month: '2026-11', entries: november });
  await firm.call('timesheets.approve', { id });
  const change = (columns) => firm.inDatabase((db) => db.updateTable('mails').set(columns).execute());
  return { ...firm, smtp, change };
}

test('a mail that may have been delivered is sent again only by its id', async () => {
  const firm = await openBillingFirm();
  const { call, refusal, smtp, change } = firm;
  const error = { status: 503, code: 'mail-unconfirmed', detail: expect.stringMatching(/may have been.*retry 1/) };
  expect((await call('month.bill', bill)).rows).toMatchObject([{ steps: ['created', 'issued'], error }]);
  delete smtp.replies['.'];

  for (const dryRun of [true, false])
    expect((await call('month.bill', { ...bill, dryRun })).rows).toMatchObject([{ steps: [], error }]);
  expect(await refusal('sending.invoice', { id: 1 })).toMatchObject(error);
  expect(await refusal('mails.retryAll')).toMatchObject(error);
  await change({ retry_at: 0 });
  expect(await deliverQueuedMail(await anotherServer(firm))).toEqual({ sent: 0, failed: 0 });
  expect((await call('mails.list')).rows).toMatchObject([
    { status: 'queued', unconfirmed: true, attempts: 1, reason: expect.stringContaining('may have been delivered') },
  ]);
  expect(smtp.count('.')).toBe(1);

  expect(await call('mails.retry', { id: 1 })).toMatchObject({ status: 'sent', unconfirmed: false });
  const { history } = await call('invoices.get', { id: 1 });
  expect(history.slice(-2).map(({ event }) => event)).toEqual(['mail-unconfirmed', 'mailed']);
});

test('once a person has left it at that, no rerun sends an invoice or a reminder again', async () => {
  const { call, refusal, issued, smtp } = await openBillingFirm();
  await call('month.bill', bill);
  const { id } = await issued({ issuedate: '2026-10-01' });
  for (const _run of [1, 2])
    expect(await refusal('sending.reminder', { id })).toMatchObject({ code: 'mail-unconfirmed' });

  for (const mail of [1, 2]) expect((await call('mails.cancel', { id: mail })).reason).toContain('may have been');
  expect((await call('month.bill', bill)).rows).toMatchObject([{ steps: [], error: null }]);
  expect((await call('sending.dueReminders')).rows).toEqual([]);
  expect(await refusal('mails.retry', { id: 1 })).toMatchObject({ status: 422, code: 'mail-dropped' });
  expect(smtp.count('.')).toBe(2);
});

test('a refusal of the whole message, or a drop before its end, is retried as usual', async () => {
  const { call, refusal, smtp } = await openBillingFirm();
  smtp.replies['.'] = '451 Try later';
  expect((await call('month.bill', bill)).rows[0].error.code).toBe('mail-failed');
  smtp.replies.DATA = hangUp;
  expect(await refusal('mails.retryAll')).toMatchObject({ code: 'mail-failed' });
  for (const command of ['.', 'DATA']) delete smtp.replies[command];
  expect(await call('mails.retryAll')).toEqual({ sent: 1 });
});

test('a mail that a killed run still claims is not reported as sent', async () => {
  const { call, refusal, smtp, change } = await openBillingFirm();
  smtp.replies.MAIL = '451 Try later';
  await call('month.bill', bill);
  await call('month.remind', { month: '2026-12' });
  await change({ claimed_by: '1@elsewhere', claimed_until: Math.floor(Date.now() / 1000) + 600 });

  const error = { status: 503, code: 'mail-on-its-way' };
  expect((await call('month.bill', bill)).rows).toMatchObject([{ steps: [], error }]);
  expect((await call('month.remind', { month: '2026-12' })).rows).toMatchObject([{ sent: false, error }]);
  expect(await refusal('sending.invoice', { id: 1 })).toMatchObject(error);
  expect(await refusal('mails.retry', { id: 1 })).toMatchObject(error);
});

test('a delivery that has lost its claim does not end its message', async () => {
  const { call, smtp, change } = await openBillingFirm();
  smtp.replies.MAIL = () => undefined;
  const billing = call('month.bill', bill);
  await smtp.hears('MAIL');
  await change({ claimed_by: '1@elsewhere', attempts: 2 });
  smtp.say('250 OK');
  expect((await billing).rows[0].error.code).toBe('mail-on-its-way');
  expect([smtp.count('DATA'), smtp.count('.')]).toEqual([1, 0]);
});

test('an unconfirmed link does not keep its user from asking for another', async () => {
  const { call, clientFor, smtp } = await openBillingFirm();
  const ask = () => clientFor(undefined).call('recovery.forgotPassword', { email: 'claire@example.com' });
  await ask();
  delete smtp.replies['.'];
  await ask();
  expect((await call('mails.list')).rows.map(({ status }) => status)).toEqual(['sent', 'cancelled']);
});
