import { expect, test } from 'vitest';
import { november, openFirmWithAgreement } from '../../support/firm.ts';
import { startSmtp } from '../../support/smtp.ts';
import { textOf } from '../../templates/pdf/read-pdf.ts';

const month = '2026-11';

async function handedIn() {
  const smtp = await startSmtp();
  const firm = await openFirmWithAgreement({ mailUrl: smtp.url });
  const leo = await firm.signInAs('ROLE_CONSULTANT', 'leo');
  const { id } = await leo.call('timesheets.create', { customer: 'lumen', month, status: 1, entries: november });
  const upload = async (name) =>
    (await leo.call('files.uploadFile', { file: { name, bytes: Buffer.from(`The bytes of ${name}`) } })).fileName;
  return { ...firm, smtp, leo, id, upload };
}

test('a returned timesheet is a Draft, and its consultant is told twice', async () => {
  const { call, refusal, leo, smtp, id } = await handedIn();
  const reason = 'The 27th was a whole day';
  expect((await leo.refusal('timesheets.return', { id, reason })).status).toBe(403);
  expect(await call('timesheets.return', { id, reason })).toMatchObject({ status: 0, returnReason: reason });
  expect(smtp.received).toMatchObject([{ recipients: ['leo@example.com'], text: expect.stringContaining(reason) }]);
  expect(JSON.stringify(await leo.call('messages.list', { folder: 'inbox' }))).toContain('TS-00001');
  expect((await refusal('timesheets.return', { id, reason })).code).toBe('not-handed-in');
  expect(await leo.call('timesheets.submit', { id })).toMatchObject({ status: 1, returnReason: '' });
});

test('changing the days takes it back, and changing a note does not', async () => {
  const { call, leo, id } = await handedIn();
  await call('sending.timesheet', { id });
  expect((await leo.call('timesheets.get', { id })).mailedOn).toBe('2026-12-01');
  expect((await leo.call('timesheets.update', { id, notes: 'On site' })).status).toBe(1);
  expect(await leo.call('timesheets.update', { id, entries: november.slice(1) })).toMatchObject({
    status: 0,
    mailedOn: null,
  });
});

test('the PDF says who approved it, and when', async () => {
  const { signInAs, id } = await handedIn();
  const biller = await signInAs('ROLE_BILLER', 'bastien');
  expect(await biller.call('timesheets.approve', { id })).toMatchObject({ approvedOn: '2026-12-01' });
  expect(await textOf(await biller.call('timesheets.export', { id }))).toMatch(/bastien Test.*2026/);
});

test('a customer that signs is billed once it has, with its copy and the receipts', async () => {
  const { call, leo, smtp, id, upload } = await handedIn();
  await call('contacts.update', { id: 'lumen', needsSignature: true });
  await call('timesheets.approve', { id });
  const claim = { date: '2026-11-05', amount: 200, agreement: 1, rebill: true, attachment: await upload('train.pdf') };
  await call('claims.approve', { id: (await leo.call('claims.create', claim)).id });
  expect((await call('month.status', { month })).rows.map(({ state }) => state)).toEqual(['unsigned', 'unsigned']);
  await call('month.bill', { month, send: true });
  expect((await call('invoices.list')).rows).toEqual([]);

  await leo.call('timesheets.sign', { id, attachment: await upload('signed.pdf') });
  await call('month.bill', { month, send: true });
  const [{ attachments }] = smtp.received;
  expect(attachments.map(({ filename }) => filename)).toEqual(['INV-00001.pdf', 'signed.pdf', 'train.pdf']);
  expect(attachments[1].content.toString()).toBe('The bytes of signed.pdf');
});

test('a timesheet’s mail asks for a signature only where one is needed', async () => {
  const { call, smtp, id } = await handedIn();
  await call('sending.timesheet', { id });
  await call('contacts.update', { id: 'lumen', needsSignature: true });
  await call('sending.timesheet', { id });
  expect(smtp.received.map(({ text }) => text.includes('Please sign it'))).toEqual([false, true]);
});

test('a signed copy stops counting when the days change', async () => {
  const { leo, id, upload } = await handedIn();
  const { signedCopy } = await leo.call('timesheets.sign', { id, attachment: await upload('signed.pdf') });
  expect(await leo.call('timesheets.update', { id, entries: november.slice(1) })).toMatchObject({
    signedCopy,
    signedOn: null,
  });
});
