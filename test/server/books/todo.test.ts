import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { plainPdf } from '../../support/bills.ts';
import { openFirmWithProject } from '../../support/deposits.ts';
import { openFirm, openFirmWithAgreement } from '../../support/firm.ts';
import { csvFile, openBuyingFirm } from '../../support/purchases.ts';

const todoOf = async ({ call }) =>
  Object.fromEntries((await call('dashboard.todo')).rows.map(({ kind, count }) => [kind, count]));

test('a new firm has nothing to do', async () => {
  expect(await todoOf(await openFirm())).toEqual({});
});

test('a timesheet that its customer must sign waits on a line of its own', async () => {
  const firm = await openBuyingFirm();
  await firm.call('contacts.update', { id: 'lumen', needsSignature: true });
  expect((await firm.call('dashboard.todo')).rows).toEqual([{ kind: 'to-sign', count: 1, month: '2026-11' }]);
  const attachment = await firm.call('files.uploadFile', { file: { name: 'signed.pdf', bytes: await plainPdf() } });
  await firm.call('timesheets.sign', { id: 1, attachment: attachment.fileName });
  expect(await todoOf(firm)).toEqual({ 'to-bill': 1 });
});

test('work goes from one line to the next as it is approved, billed and left unpaid', async () => {
  const firm = await openBuyingFirm();
  const { call } = firm;
  expect((await call('dashboard.todo')).rows).toEqual([{ kind: 'to-bill', count: 1, month: '2026-11' }]);
  await call('timesheets.update', { id: 1, status: 1 });
  expect(await todoOf(firm)).toEqual({ timesheets: 1 });
  await call('timesheets.approve', { id: 1 });
  const [{ id }] = (await call('timesheets.generateInvoices', { id: 1 })).invoices;
  expect(await todoOf(firm)).toEqual({ drafts: 1 });
  await call('invoices.markSent', { id });
  expect(await todoOf(firm)).toEqual({});
  firm.setToday('2027-08-01');
  expect(await todoOf(firm)).toEqual({ 'late-invoices': 1, missions: 1 });
});

test('milestones are to bill from the earliest month', async () => {
  const { call } = await openFirmWithProject();
  expect((await call('dashboard.todo')).rows).toContainEqual({ kind: 'to-bill', count: 2, month: '2026-10' });
});

test('a bill differs, then falls due, until a run takes it', async () => {
  const firm = await openBuyingFirm();
  const { id } = await firm.bill({ days: 20.5, duedate: '2026-12-08' });
  expect(await todoOf(firm)).toEqual({ 'to-bill': 1, bills: 1, 'bills-differ': 1 });
  await firm.call('bills.delete', { id });
  const right = await firm.bill({ duedate: '2026-12-08' });
  expect(await todoOf(firm)).toEqual({ 'to-bill': 1, bills: 1 });
  await firm.call('bills.approve', { id: right.id });
  expect(await todoOf(firm)).toEqual({ 'to-bill': 1, 'bills-due': 1 });
  await firm.call('paymentRuns.create');
  expect(await todoOf(firm)).toEqual({ 'to-bill': 1 });
});

test('bank lines, orders, claims and failed mail are only for those who may act on them', async () => {
  const firm = await openBuyingFirm();
  // Mail goes to a folder, and a file stands in its place.
  writeFileSync(join(firm.folder, 'mail'), '');
  firm.options.mailUrl = pathToFileURL(join(firm.folder, 'mail')).href;
  const { call } = firm;
  await call('settings.updateClaims', { mileage_rate: 0.5 });
  const consultant = await firm.signInAs('ROLE_CONSULTANT');
  await call('users.update', { id: consultant.user.uid, starts: '2026-12-01' });
  const claim = await consultant.call('claims.create', { date: '2026-11-20', description: 'Train', km: 20 });
  await consultant.call('claims.submit', { id: claim.id });
  await call('statements.import', { file: csvFile('date,amount,label', '2026-11-20,-7,Unknown') });
  await call('agreements.update', { id: 1, services: [{ id: firm.agreement.services[0].id, quantity: 21.5 }] });
  await firm.send('sending.invoice', { id: (await firm.issued()).id });
  expect(await todoOf(firm)).toEqual({ 'failed-mail': 1, claims: 1, 'to-bill': 1, 'bank-lines': 1, orders: 1 });
  expect(await todoOf(consultant)).toEqual({});
});

test('a mission that is over is to close once its month is locked, or after 30 days', async () => {
  const firm = await openFirmWithAgreement();
  await firm.call('agreements.update', { id: 1, end: '2026-11-30' });
  expect(await todoOf(firm)).toEqual({});
  await firm.call('month.lock', { month: '2026-11' });
  expect(await todoOf(firm)).toEqual({ ended: 1 });
  await firm.call('month.unlock', { month: '2026-11' });
  firm.setToday('2026-12-31');
  expect(await todoOf(firm)).toEqual({ ended: 1 });
  await firm.call('agreements.update', { id: 1, status: 'closed' });
  expect(await todoOf(firm)).toEqual({});
});
