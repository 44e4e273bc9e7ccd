import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { dataEngineer, legalDetails, lumen, november, openFirmWithAgreement } from '../../support/firm.ts';

const month = '2026-11';
const codes = (findings = []) => findings.map(({ code }) => code);
const outcomes = ({ rows }) => rows.map((row) => [row.steps.join(), row.error?.code, ...codes(row.findings)]);
const zinneke = { ...lumen, username: 'zinneke', company: 'Zinneke', country: 'BE', vatNumber: 'BE0123456749' };

async function openReadyFirm(options = {}) {
  const outbox = mkdtempSync(join(tmpdir(), 'comptoir-outbox-'));
  onTestFinished(() => rmSync(outbox, { recursive: true }));
  const firm = await openFirmWithAgreement({ mailUrl: pathToFileURL(outbox).href, ...options });
  const { call } = firm;
  await call('settings.updateCompanyInfo', legalDetails);
  const sign = (customer, ...services) =>
    call('agreements.create', { customer, inHouse: true, start: '2026-09-01', end: '2027-08-31', status: 1, services });
  const book = (fields = {}) => call('timesheets.create', { customer: 'lumen', month, entries: november, ...fields });
  const board = async (of = month) =>
    (await call('month.status', { month: of })).rows.map((row) => codes(row.findings));
  const bill = async (fields = {}) =>
    outcomes(await call('month.bill', { month, issue: true, strict: true, ...fields }));
  return { ...firm, outbox, sign, book, board, bill };
}

test('a clean month has no finding at any step', async () => {
  const { call, book, board, bill } = await openReadyFirm();
  await book();
  expect(await board()).toEqual([[]]);
  expect((await call('timesheets.approve', { id: 1 })).notices).toBeUndefined();
  expect(await bill()).toEqual([['created,issued', undefined]]);
});

test('approval, the board, a dry run, the draft and its issue say the same', async () => {
  const { call, sign, book } = await openReadyFirm();
  await call('contacts.create', { ...zinneke, terms: '90' });
  await sign('zinneke', { ...dataEngineer, quantity: 10 });
  await book({ customer: 'zinneke' });
  const onBoard = async () => (await call('month.status', { month })).rows.at(-1).findings;
  const findings = await onBoard();
  expect(codes(findings)).toEqual(['beyond-quantity', 'french-vat-abroad', 'terms-too-long']);

  expect(await call('timesheets.approve', { id: 1, dryRun: true })).toMatchObject({ status: 0, notices: findings });
  expect((await call('timesheets.update', { id: 1, status: 2 })).notices).toEqual(findings);
  await call('timesheets.reopen', { id: 1 });
  expect((await call('timesheets.approve', { id: 1 })).notices).toEqual(findings);
  expect(await onBoard()).toEqual(findings);
  const rehearsal = await call('month.bill', { month, issue: true, dryRun: true });
  expect([rehearsal.rows[0].findings, rehearsal.notices]).toEqual([findings, findings]);
  expect((await call('timesheets.generateInvoices', { id: 1 })).notices).toEqual(findings);
  const draft = await call('invoices.get', { id: 'INV-00001' });
  expect([draft.findings, await onBoard()]).toEqual([findings, findings]);
  expect(await call('invoices.markSent', { id: draft.id })).toMatchObject({
    status: 1,
    findings: [],
    notices: findings,
  });
  expect(await onBoard()).toEqual([]);
});

test('strict holds the doubtful invoice and mails the other, and a rerun finishes once the deal is corrected', async () => {
  const { call, sign, book, bill, signInAs, outbox } = await openReadyFirm();
  await call('contacts.create', { ...zinneke, terms: '90' });
  const { id, services } = await sign('zinneke', dataEngineer);
  await signInAs('ROLE_CONSULTANT', 'leo');
  await book({ customer: 'zinneke', consultant: 'leo', status: 2 });
  await book({ status: 2 });

  const expected = [
    ['created', 'doubtful', 'french-vat-abroad', 'terms-too-long'],
    ['created,issued,sent', undefined],
  ];
  expect(await bill({ send: true, dryRun: true })).toEqual(expected);
  expect(await bill({ send: true })).toEqual(expected);
  expect(readdirSync(outbox)).toHaveLength(1);

  const reverse = await call('taxes.create', { name: 'AE', rate: 0, category: 'AE', reason: 'Autoliquidation' });
  await call('agreements.update', { id, services: [{ id: services[0].id, customerTax: reverse.id }] });
  await call('contacts.update', { id: 'zinneke', terms: '30' });
  expect((await bill({ send: true }))[0]).toEqual(['issued,sent', undefined]);
  expect(await call('invoices.get', { id: 'INV-00001' })).toMatchObject({ total: 12675, duedate: '2026-12-31' });
  expect(readdirSync(outbox)).toHaveLength(2);
});

test('the setting refuses every way to issue, but for one that is asked knowingly', async () => {
  const { call, refusal, draft, book, bill } = await openReadyFirm();
  const { id } = await draft({ services: [{ name: 'Audit', price: 100, tax: '0%' }] });
  expect((await refusal('invoices.markSent', { id, strict: true })).code).toBe('doubtful');
  expect((await call('settings.updateInvoice', { strict: true })).strict).toBe(true);
  for (const name of ['invoices.markSent', 'sending.invoice'])
    expect(await refusal(name, { id })).toMatchObject({ status: 422, detail: expect.stringContaining('no reason') });
  expect((await call('invoices.get', { id })).status).toBe(0);
  const { history, notices } = await call('sending.invoice', { id, strict: false });
  expect(codes(notices)).toEqual(['no-vat-reason']);
  expect(history.map(({ description }) => description)).toContain('Findings accepted: no-vat-reason');

  await call('contacts.update', { id: 'lumen', terms: '90' });
  await book({ status: 2 });
  expect(await bill({ strict: undefined, issue: false })).toEqual([['created', undefined, 'terms-too-long']]);
  expect(await bill({ strict: undefined })).toEqual([['', 'doubtful', 'terms-too-long']]);
  expect(await bill({ strict: false })).toEqual([['issued', undefined, 'terms-too-long']]);
});

test('a grouped invoice waits for the timesheets that it leaves out', async () => {
  const { call, sign, book, board, bill, signInAs } = await openReadyFirm();
  await call('contacts.create', { ...lumen, username: 'eole', company: 'Éole', groupBy: 'agreement' });
  const team = ['ana', 'bob', 'cyd'];
  for (const name of team) await signInAs('ROLE_CONSULTANT', name);
  await sign('eole', ...team.map((name) => ({ ...dataEngineer, name, consultant: name })));
  const work = (name, status) =>
    book({ customer: 'eole', consultant: name, status, entries: [{ service: name, dayOfMonth: 2, day: 1 }] });
  await work('ana', 2);
  const waiting = await work('bob', 1);
  expect((await board()).slice(1)).toEqual([['not-approved', 'timesheet-missing'], ['timesheet-missing'], []]);
  expect(await bill()).toEqual([['created', 'doubtful', 'not-approved', 'timesheet-missing']]);
  expect((await call('invoices.get', { id: 'INV-00001' })).findings[1].message).toContain('cyd Test');
  await call('timesheets.approve', { id: waiting.id });
  await work('cyd', 2);
  expect((await board()).flat()).toEqual([]);
  expect(await bill()).toEqual([['extended,issued', undefined]]);
});

test('a draft of unapproved time, or with other lines, is told of and never issued by a strict run', async () => {
  const { call, book, board, bill } = await openReadyFirm();
  await book();
  const [{ id, services }] = (await call('timesheets.generateInvoices', { id: 1 })).invoices;
  expect(await board()).toEqual([['not-approved']]);
  expect(await bill({ strict: false })).toEqual([['', undefined, 'not-approved']]);
  expect(await bill()).toEqual([['', 'doubtful', 'not-approved']]);
  expect((await call('timesheets.approve', { id: 1 })).notices).toBeUndefined();
  const travel = { name: 'Travel', price: 80, tax: '20%' };
  expect(codes((await call('invoices.update', { id, services: [travel] })).findings)).toEqual(['lines-replaced']);
  const { name, quantity, price } = services[0];
  await call('invoices.update', { id, services: [{ name, quantity, price, tax: '20%' }, travel] });
  expect(await bill()).toEqual([['issued', undefined]]);
});

test('a month is not blamed for the next one’s overrun, and hours are no days', async () => {
  const { call, agreement, book, board } = await openReadyFirm();
  const overtime = { ...dataEngineer, name: 'Overtime', unit: 'hour' };
  await call('agreements.update', { id: agreement.id, services: [{ id: 1, quantity: 20 }, overtime] });
  await book({ entries: [...november, { service: 'Overtime', dayOfMonth: 2, day: 3 }] });
  await book({ month: '2026-12', entries: november.slice(0, 1) });
  expect([await board(), await board('2026-12')]).toEqual([[[]], [['beyond-quantity']]]);
  await call('timesheets.generateInvoices', { id: 2 });
  expect(await board()).toEqual([['beyond-quantity']]);
});

test('with gapless numbers a run issues in the order of dates, and holds a draft that would be redated', async () => {
  const { call, book, bill, setToday } = await openReadyFirm({ setUp: { numbering: 'issue' } });
  for (const entry of november.slice(0, 3)) await book({ status: 2, entries: [entry] });
  await call('timesheets.generateInvoices', { id: 2, date: '2026-11-30' });
  const inOrder = [['issued', undefined], ...Array(2).fill(['created,issued', undefined])];
  expect([await bill({ dryRun: true }), await bill()]).toEqual([inOrder, inOrder]);

  setToday('2026-12-03');
  await book({ status: 2, entries: november.slice(3, 4) });
  expect((await bill({ date: '2026-11-30' })).at(-1)).toEqual(['created', 'doubtful', 'redated']);
  const [{ id }] = (await call('invoices.list', { status: 0 })).rows;
  await call('invoices.update', { id, issuedate: '2026-12-03' });
  expect((await bill()).at(-1)).toEqual(['issued', undefined]);
});

test('a prefix is judged before it gives a number, and Factur-X asks for more details', async () => {
  const { call, book, board } = await openReadyFirm({ setUp: { numbering: 'issue' } });
  await book();
  await call('settings.updateInvoice', { number_prefix: 'F{YYYY}-' });
  expect(await board()).toEqual([[]]);
  await call('settings.updateInvoice', { number_prefix: 'F.{YYYY}.', pdf_format: 'facturx' });
  expect(await board()).toEqual([['seller-incomplete', 'customer-incomplete', 'e-invoice-number']]);
});
