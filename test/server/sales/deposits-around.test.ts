import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { InvoiceStatus } from '../../../src/domain/sales/invoice-status.ts';
import { openFirmWithProject, portal } from '../../support/deposits.ts';
import { dataEngineer, legalDetails, november } from '../../support/firm.ts';

/** What the rest of the product makes of a deposit. */

const codes = ({ notices = [] }) => notices.map(({ code }) => code);
const place = { city: 'Lille', postalCode: '59000', country: 'FR' };

async function openFirmInOrder(fields = undefined) {
  const outbox = mkdtempSync(join(tmpdir(), 'comptoir-mail-'));
  onTestFinished(() => rmSync(outbox, { recursive: true }));
  const firm = await openFirmWithProject(fields, { mailUrl: pathToFileURL(outbox).href });
  await firm.call('settings.updateCompanyInfo', { ...legalDetails, ...place });
  await firm.call('contacts.update', { id: 'lumen', ...place });
  const run = (month, more = {}) => firm.call('month.bill', { month, send: true, strict: true, ...more });
  return { ...firm, run, mails: () => readdirSync(outbox) };
}

test('neither a deposit nor an invoice that deducts it is doubtful', async () => {
  const firm = await openFirmInOrder();
  const deposit = await firm.call('agreements.deposit', { id: firm.id, percent: 30 });
  expect(deposit.findings).toEqual([]);
  await firm.call('invoices.markSent', { id: deposit.id, strict: true });
  const done = [{ total: 20_160, steps: ['created', 'issued', 'sent'], findings: [], error: null }];
  expect((await firm.run('2026-10', { dryRun: true })).rows).toMatchObject(done);
  expect((await firm.run('2026-10')).rows).toMatchObject(done);
  expect(await firm.bill('2026-11')).toMatchObject({ total: 30_240, findings: [] });
});

test('a month’s run leaves a draft deposit alone, and holds what should deduct it', async () => {
  const firm = await openFirmInOrder();
  await firm.call('contacts.update', { id: 'lumen', groupBy: 'agreement' });
  const deposit = await firm.call('agreements.deposit', { id: firm.id, percent: 30, date: '2026-10-01' });
  const run = await firm.run('2026-10');
  expect(run.rows).toMatchObject([{ total: 28_800, isDraft: true }]);
  expect(codes(run)).toEqual(['deposit-draft']);
  expect(await firm.invoice(deposit)).toMatchObject({ status: InvoiceStatus.draft, total: 21_600 });
});

test('an invoice that a deposit pays in full is mailed, once', async () => {
  const firm = await openFirmInOrder({ services: [dataEngineer] });
  await firm.deposit({ amount: 15_000 });
  await firm.call('timesheets.create', { customer: 'lumen', month: '2026-11', entries: november, status: 2 });
  expect((await firm.run('2026-11')).rows).toMatchObject([{ total: 0, steps: ['created', 'issued', 'sent'] }]);
  expect((await firm.run('2026-11')).rows).toMatchObject([{ steps: [] }]);
  expect(firm.mails()).toHaveLength(1);
});

test('it is owed like any invoice: on the statement, chased, and paid from credit', async () => {
  const firm = await openFirmInOrder();
  const deposit = await firm.deposit({ percent: 30, date: '2026-09-10', duedate: '2026-09-30' });
  await firm.issue(await firm.bill('2026-10'));
  expect((await firm.call('customerAccounts.statement', { id: 'lumen' })).accounts).toMatchObject([
    { entries: [{ kind: 'deposit' }, { kind: 'invoice' }], closing: 41_760 },
  ]);
  expect((await firm.call('reports.aged')).rows).toMatchObject([{ total: 41_760 }]);
  expect(await firm.call('customerAccounts.remind', { id: 'lumen' })).toMatchObject({ sent: true });
  await firm.call('revenues.create', { customer: 'lumen', amount: 21_600, onAccount: true });
  expect((await firm.call('credit.apply', { id: deposit.id })).status).toBe(InvoiceStatus.paid);
  expect(await firm.faults()).toEqual([]);
});

test('a quote that holds a deposit is neither declined nor deleted, until that is cancelled or deleted', async () => {
  const firm = await openFirmWithProject({ services: [portal], status: 0 });
  const { id } = firm;
  const draft = await firm.call('agreements.deposit', { id, percent: 30 });
  for (const name of ['quotes.decline', 'agreements.delete'])
    expect((await firm.refusal(name, { id })).code).toBe('in-use');
  await firm.call('corrections.cancel', { id: (await firm.issue(draft)).id });
  await firm.call('quotes.decline', { id });
  expect((await firm.refusal('agreements.deposit', { id, percent: 30 })).code).toBe('closed');
});

test('renewing or closing an agreement warns of the deposit that stays with it', async () => {
  const firm = await openFirmWithProject({ services: [dataEngineer] });
  const { id } = firm;
  await firm.deposit({ amount: 15_000 });
  const renewal = await firm.call('agreements.renew', { id });
  expect([renewal.deposits, codes(renewal)]).toEqual([[], ['deposit-left']]);
  expect((await firm.call('agreements.update', { id, status: 2 })).notices).toMatchObject([
    { code: 'deposit-left', message: expect.stringContaining('€15,000.00 of deposit INV-00001') },
  ]);
});

test('each document is exported with its e-invoice type, its billing mode and what it refers to', async () => {
  const firm = await openFirmInOrder();
  const deposit = await firm.deposit();
  const design = await firm.issue(await firm.bill('2026-10'));
  const services = [{ name: deposit.services[0].name, price: 100 }];
  const note = await firm.call('corrections.credit', { id: deposit.id, services });
  const formOf = async (area, { id }) => {
    const xml = Buffer.from((await firm.call(`${area}.export`, { id, format: 'ubl' })).bytes).toString();
    return [/TypeCode>(\d+)/, /ProfileID>(\w+)/, /DocumentReference>\s*<cbc:ID>(INV[^<]+)/].map(
      (at) => at.exec(xml)?.[1],
    );
  };
  expect(await formOf('invoices', deposit)).toEqual(['386', 'S1', undefined]);
  expect(await formOf('invoices', design)).toEqual(['380', 'S4', 'INV-00001']);
  expect(await formOf('creditNotes', note)).toEqual(['503', 'S1', 'INV-00001']);
});
