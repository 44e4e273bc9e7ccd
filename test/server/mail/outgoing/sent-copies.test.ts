import { join } from 'node:path';
import { expect, test } from 'vitest';
import { restoreBackup } from '../../../../src/server/index.ts';
import { openEmptyServer, openFirmWithAgreement } from '../../../support/firm.ts';
import { startScriptedSmtp } from '../../../support/scripted-smtp.ts';
import { textOf } from '../../../templates/pdf/read-pdf.ts';
import { openMailingFirm } from './mailing-firm.ts';

const asSent = ({ call }, id, more = {}) => call('invoices.export', { id, asSent: true, ...more });
const isFileOf = ({ bytes }, mail) => mail.attachments[0].content.equals(bytes);
const codesOf = ({ notices = [] }) => notices.map(({ code }) => code);

test('what was mailed comes back byte for byte after a payment, new settings and a restore', async () => {
  const firm = await openMailingFirm();
  const { call, smtp } = firm;
  const { id } = await firm.draft();
  await call('sending.invoice', { id });
  await call('corrections.credit', { id, services: [{ name: 'Data engineer', quantity: 1, price: 650 }] });
  await call('sending.creditNote', { id: 1 });
  await call('revenues.create', { invoice: id, amount: 100 });
  await call('settings.updateLocalization', { language: 'fr', date_format: 'YYYY-MM-DD' });
  expect(isFileOf(await call('invoices.export', { id }), smtp.received[0])).toBe(false);

  const [backup, other] = [join(firm.folder, 'books.backup'), await openEmptyServer()];
  await firm.server.backUp(backup);
  await restoreBackup({ backup, database: other.options.database, folder: other.folder });
  for (const books of [firm, other.clientFor(firm.token)]) {
    const copy = await asSent(books, id);
    expect([copy.fileName, copy.contentType, codesOf(copy)]).toEqual(['INV-00001.pdf', 'application/pdf', []]);
    expect(isFileOf(copy, smtp.received[0])).toBe(true);
    expect(isFileOf(await books.call('creditNotes.export', { id: 1, asSent: true }), smtp.received[1])).toBe(true);
  }
  expect(await firm.inDatabase((db) => db.selectFrom('files').select('id').execute())).toEqual([]);
});

test('after several sends it is the last, the others have their place, and a reminder is none of them', async () => {
  const firm = await openMailingFirm();
  const { call, refusal, smtp } = firm;
  const { id } = await firm.overdue();
  for (const endpoint of ['sending.invoice', 'sending.invoice', 'sending.reminder']) {
    await call('revenues.create', { invoice: id, amount: 100 });
    await call(endpoint, { id });
  }
  const last = await asSent(firm, id);
  expect(smtp.received.map((mail) => isFileOf(last, mail))).toEqual([false, true, false]);
  expect(last.notices[0].message).toContain('copy 2 of 2 of INV-00001, mailed to ap@lumen.example');
  expect(isFileOf(await call('invoices.export', { id, copy: 1 }), smtp.received[0])).toBe(true);
  expect((await refusal('invoices.export', { id, copy: 3 })).errors.copy).toContain('mailed 2 times');
  expect((await refusal('invoices.export', { id, asSent: true, format: 'cii' })).errors.format).toContain('as it was');
});

test('a refused mail leaves no copy, and one that may have been delivered leaves one that says so', async () => {
  const [firm, smtp] = [await openFirmWithAgreement(), await startScriptedSmtp({ '.': '451 Later' })];
  const { call, refusal } = firm;
  await call('mailSettings.update', { url: smtp.url });
  const { id } = await firm.issued();
  await refusal('sending.invoice', { id });
  expect(await refusal('invoices.export', { id, asSent: true })).toMatchObject({
    status: 422,
    code: 'no-sent-copy',
    detail: 'INV-00001 has not been mailed, so there is no copy as sent.',
  });

  const hangUp = (socket) => void socket.destroy();
  for (const reply of [hangUp, '451 Later']) {
    smtp.replies['.'] = reply;
    await refusal('mails.retry', { id: 1 });
    expect(codesOf(await asSent(firm, id))).toEqual(['mail-unconfirmed']);
  }
  delete smtp.replies['.'];
  await call('mails.retry', { id: 1 });
  smtp.replies['.'] = hangUp;
  await refusal('sending.invoice', { id });
  expect((await asSent(firm, id)).notices).toMatchObject([{ message: expect.stringContaining('copy 2 of 3') }]);
});

test('only those who may export the invoice have it, and the check finds one that was altered', async () => {
  const firm = await openMailingFirm();
  const { id } = await firm.draft();
  await firm.call('sending.invoice', { id });
  expect(isFileOf(await asSent(await firm.signInAs('ROLE_BILLER'), id), firm.smtp.received[0])).toBe(true);
  expect((await (await firm.signInAs('ROLE_CONSULTANT')).refusal('invoices.export', { id, asSent: true })).status).toBe(
    403,
  );

  expect((await firm.server.check()).faults).toEqual([]);
  await firm.inDatabase((db) =>
    db
      .updateTable('sent_copies')
      .set({ bytes: Buffer.from('%PDF-') })
      .execute(),
  );
  expect((await firm.server.check()).faults).toMatchObject([
    { values: { name: 'INV-00001', column: 'sha256(sent_copies)' } },
  ]);
  await firm.inDatabase((db) => db.deleteFrom('sent_copies').execute());
  expect((await firm.refusal('invoices.export', { id, asSent: true })).detail).toContain('an earlier version');
});

test('neither the PDF nor the mail tells of a write-off, and their amounts add up', async () => {
  const { call, overdue, smtp } = await openMailingFirm();
  const { id } = await overdue();
  await call('revenues.create', { invoice: id, amount: 5000 });
  await call('corrections.writeOff', { id, amount: 210, reason: 'Disputed' });
  await call('sending.reminder', { id });
  const [mail] = smtp.received;
  const printed = await textOf({ bytes: mail.attachments[0].content });
  expect(printed).toContain('Total €15,210.00 Payments -€5,000.00 Amount due €10,210.00');
  expect(mail.text).toContain('€10,210.00');
  expect((await call('invoices.get', { id })).amountDue).toBe(10_000);
});
