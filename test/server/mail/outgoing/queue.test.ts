import { expect, test } from 'vitest';
import { anotherServer, deliverQueuedMail, openMailingFirm } from './mailing-firm.ts';

/** A firm whose first invoices could not be delivered, with its mail server back up. */
async function withQueuedMail(count = 1) {
  const firm = await openMailingFirm();
  firm.smtp.down = true;
  for (let made = 0; made < count; made += 1) await firm.refusal('sending.invoice', { id: (await firm.draft()).id });
  firm.smtp.down = false;
  const change = (columns) => firm.inDatabase((db) => db.updateTable('mails').set(columns).execute());
  return { ...firm, change };
}

test('a failed mail leaves the invoice issued, is reused by the next send, and is delivered once', async () => {
  const { call, refusal, smtp, queue, events, clientFor, token } = await withQueuedMail();
  smtp.down = true;
  expect(await refusal('sending.invoice', { id: 1 })).toMatchObject({ status: 503, code: 'mail-failed' });
  expect(await queue()).toMatchObject([{ about: 'INV-00001', status: 'queued', attempts: 2 }]);
  expect((await clientFor(token, 'fr').call('mails.list')).rows[0].reason).toContain('injoignable');

  smtp.down = false;
  expect(await call('mails.retryAll')).toEqual({ sent: 1 });
  expect(await call('mails.retryAll')).toEqual({ sent: 0 });
  expect((await call('mails.retry', { id: 1 })).notices).toMatchObject([{ code: 'unchanged' }]);
  expect(smtp.received).toHaveLength(1);
  expect(await events(1)).toEqual(['created', 'issued', 'mail-failed', 'mailed']);
});

test('a server that is down is tried once for a whole retry', async () => {
  const { refusal, smtp } = await withQueuedMail(3);
  Object.assign(smtp, { down: true, connections: 0 });
  expect((await refusal('mails.retryAll')).detail).toContain('2 other mails are waiting too');
  expect(smtp.connections).toBe(1);
});

test('rounds of retries that overlap deliver each mail once, and only when its wait is over', async () => {
  const firm = await withQueuedMail(4);
  const server = await anotherServer(firm);
  expect(await deliverQueuedMail(server)).toEqual({ sent: 0, failed: 0 });

  await firm.change({ retry_at: 0 });
  const [one, two] = await Promise.all([deliverQueuedMail(server), deliverQueuedMail(server)]);
  expect(one.sent + two.sent).toBe(4);
  expect(await deliverQueuedMail(server)).toEqual({ sent: 0, failed: 0 });
  expect(new Set(firm.smtp.received.map(({ subject }) => subject)).size).toBe(4);
  expect(firm.smtp.received).toHaveLength(4);
});

test('a mail that another machine has claimed is left to it until the claim lapses', async () => {
  const { call, refusal, smtp, change } = await withQueuedMail();
  await change({ claimed_by: '1@elsewhere', claimed_until: Math.floor(Date.now() / 1000) + 600 });
  expect(await call('mails.retryAll')).toMatchObject({ sent: 0, notices: [{ code: 'unchanged' }] });
  expect(await refusal('mails.cancel', { id: 1 })).toMatchObject({ code: 'mail-on-its-way' });

  await change({ claimed_until: 1 });
  expect(await call('mails.retryAll')).toEqual({ sent: 1 });
  expect(smtp.received).toHaveLength(1);
});

test('a refused address waits for a person, and the retry goes to the corrected one', async () => {
  const { call, refusal, draft, smtp, inDatabase, queue } = await openMailingFirm();
  smtp.refusals['ap@lumen.example'] = 550;
  expect((await refusal('sending.invoice', { id: (await draft()).id })).detail).toContain('550 Mailbox unavailable');
  expect(await inDatabase((db) => db.selectFrom('mails').select('retry_at').execute())).toEqual([{ retry_at: null }]);

  await call('contacts.update', { id: 'lumen', email: 'invoices@lumen.example' });
  await call('mails.retry', { id: 1 });
  expect(smtp.received[0].recipients).toEqual(['invoices@lumen.example']);
  expect(await queue()).toMatchObject([{ recipient: 'invoices@lumen.example', status: 'sent', reason: null }]);
});

test('a mail that was cancelled, or whose invoice was, never leaves', async () => {
  const { call, smtp, queue } = await withQueuedMail(2);
  await call('mails.cancel', { id: 1 });
  await call('corrections.cancel', { id: 2 });

  expect(await call('mails.retryAll')).toMatchObject({ sent: 0 });
  expect(smtp.received).toEqual([]);
  expect((await queue()).map(({ reason }) => reason)).toEqual([
    'the invoice has been cancelled',
    'claire cancelled it',
  ]);
});

test('a mail that cannot be written does not hold up those behind it', async () => {
  const { refusal, smtp, queue, inDatabase } = await withQueuedMail(2);
  await inDatabase((db) => db.updateTable('mails').set({ kind: 'credit-note' }).where('id', '=', 1).execute());
  expect(await refusal('mails.retryAll')).toMatchObject({ code: 'mail-failed' });
  expect(smtp.received).toHaveLength(1);
  expect((await queue()).map(({ status }) => status)).toEqual(['sent', 'queued']);
});
