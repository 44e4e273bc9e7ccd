import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dataEngineer, november, openFirmWithAgreement } from '../../support/firm.ts';

const month = '2026-11';

/** Léo's timesheet is approved, Inès's waits, and Omar's is missing. */
async function inDecember() {
  const outbox = mkdtempSync(join(tmpdir(), 'comptoir-mail-'));
  onTestFinished(() => rmSync(outbox, { recursive: true }));
  const firm = await openFirmWithAgreement({ mailUrl: pathToFileURL(outbox).href });
  const { call } = firm;
  for (const name of ['leo', 'ines', 'omar']) await firm.signInAs('ROLE_CONSULTANT', name);
  await call('agreements.update', { id: 1, orderNumber: 'PO-1' });
  const services = ['ines', 'omar'].map((consultant) => ({
    ...dataEngineer,
    name: consultant,
    quantity: 10,
    consultant,
  }));
  await call('agreements.create', {
    customer: 'lumen',
    inHouse: true,
    start: '2026-11-01',
    end: '2026-12-31',
    status: 1,
    services,
  });
  await call('timesheets.create', { customer: 'lumen', month, consultant: 'leo', status: 2, entries: november });
  await call('timesheets.create', {
    customer: 'lumen',
    month,
    consultant: 'ines',
    status: 1,
    entries: [{ service: 'ines', dayOfMonth: 2, day: 1 }],
  });
  const bill = async (options = {}) => (await call('month.bill', { month, ...options })).rows;
  return { ...firm, bill, mails: () => readdirSync(outbox) };
}

test('the board has a row per agreement and consultant, with its figures', async () => {
  const { call, bill } = await inDecember();
  const board = await call('month.status', { month });
  expect(board.rows).toMatchObject([
    {
      consultant: { label: 'leo Test' },
      state: 'ready',
      days: 19.5,
      amount: 12_675,
      cost: 10_140,
      margin: 2535,
      daysLeft: 190.5,
    },
    { consultant: { label: 'ines Test' }, state: 'waiting', days: 1, daysLeft: 9 },
    { consultant: { label: 'omar Test' }, state: 'missing', timesheet: null, daysLeft: 10 },
  ]);
  expect(board.totals).toMatchObject({ days: 20.5, amount: 13_325, margin: 2665 });
  await bill();
  expect((await call('month.status', { month })).rows[0]).toMatchObject({
    state: 'billed',
    invoice: { label: 'INV-00001' },
  });
  // No service names Léo, but he worked there last month.
  expect((await call('month.status', { month: '2026-12' })).rows[0]).toMatchObject({
    consultant: { label: 'leo Test' },
    state: 'missing',
  });
  expect((await call('month.status', { month: '2026-09' })).rows).toMatchObject([
    { consultant: null, state: 'missing', daysLeft: 210 },
  ]);
});

describe('billing a month', () => {
  test('a dry run says what would happen, and changes nothing', async () => {
    const { call, bill, mails } = await inDecember();
    expect(await bill({ dryRun: true, send: true })).toMatchObject([
      { invoice: null, total: 15_210, steps: ['created', 'issued', 'sent'] },
    ]);
    expect((await call('invoices.list')).total).toBe(0);
    expect((await call('settings.invoice')).next).toBe('INV-00001');
    expect(mails()).toEqual([]);
  });

  test('each run goes on from where the last one stopped', async () => {
    const { call, bill, mails } = await inDecember();
    expect(await bill({ date: '2026-11-30' })).toMatchObject([{ steps: ['created'], isDraft: true }]);
    expect(await call('invoices.get', { id: 1 })).toMatchObject({
      orderNumber: 'PO-1',
      issuedate: '2026-11-30',
      serviceStart: '2026-11-01',
      serviceEnd: '2026-11-30',
    });
    expect(await bill({ issue: true })).toMatchObject([{ steps: ['issued'] }]);
    await call('timesheets.approve', { id: 2 });
    expect(await bill({ send: true })).toMatchObject([{ steps: ['sent'] }, { steps: ['created', 'issued', 'sent'] }]);
    expect((await call('month.bill', { month, send: true })).notices).toMatchObject([{ code: 'unchanged' }]);
    expect(mails()).toHaveLength(2);
  });

  test('an invoice that was marked sent by hand is not mailed', async () => {
    const { call, bill } = await inDecember();
    await bill();
    await call('invoices.markSent', { id: 1 });
    expect(await bill({ send: true })).toMatchObject([{ steps: [] }]);
  });

  test('two runs at once bill each timesheet once', async () => {
    const { call, bill, mails } = await inDecember();
    await call('timesheets.approve', { id: 2 });
    await Promise.all([bill({ send: true }), bill({ send: true })]);
    expect((await call('invoices.list')).total).toBe(2);
    expect(mails()).toHaveLength(2);
  });

  test('a refused invoice is reported in its row, and leaves nothing behind', async () => {
    const { call, bill } = await inDecember();
    await call('settings.updateInvoice', { pdf_format: 'facturx' });
    expect(await bill({ send: true })).toMatchObject([
      { steps: [], error: { status: 422, code: 'e-invoice-incomplete' } },
    ]);
    expect((await call('invoices.list')).total).toBe(0);
  });
});

test('a late consultant is reminded once a day', async () => {
  const { call, mails } = await inDecember();
  expect((await call('month.remind', { month })).rows).toMatchObject([
    { consultant: { label: 'omar Test' }, sent: true },
  ]);
  expect((await call('month.remind', { month })).rows).toMatchObject([{ sent: false }]);
  expect(mails()).toHaveLength(1);
});

describe('a locked month', () => {
  test('refuses whatever is dated in or before it, and takes what is dated later', async () => {
    const { call, refusal, draft, issued } = await openFirmWithAgreement();
    const invoice = await issued({ issuedate: '2026-11-02' });
    const old = await draft({ issuedate: '2026-10-15' });
    const payment = await call('revenues.create', { invoice: invoice.id, amount: 100, date: '2026-11-30' });
    expect((await call('month.lock', { month })).notices).toMatchObject([{ code: 'drafts-locked' }]);
    const later = await call('revenues.create', { invoice: invoice.id, amount: 100 });
    await call('corrections.credit', { id: invoice.id, services: [{ name: 'Goodwill', price: 100 }] });

    for (const [name, input] of [
      ['invoices.create', { customer: 'lumen', issuedate: '2026-11-30', services: [{ name: 'Work' }] }],
      ['invoices.update', { id: old.id, services: [{ name: 'Other' }] }],
      ['invoices.markSent', { id: old.id }],
      ['invoices.delete', { id: old.id }],
      ['revenues.create', { invoice: invoice.id, amount: 1, date: '2026-11-30' }],
      ['revenues.update', { id: payment.id, date: '2026-12-01' }],
      ['revenues.update', { id: later.id, date: '2026-11-30' }],
      ['revenues.delete', { id: payment.id }],
      ['expenses.create', { amount: 10, date: '2026-01-01' }],
      ['corrections.cancel', { id: invoice.id, date: '2026-11-30' }],
    ]) {
      expect(await refusal(name, input), name).toMatchObject({ status: 422, code: 'month-locked' });
    }
    expect((await call('accounts.get', { id: 1 })).balance).toBe(200);
  });

  test('is unlocked by an admin alone, back to the lock before it', async () => {
    const { call, refusal, signInAs } = await openFirmWithAgreement();
    const biller = await signInAs('ROLE_BILLER');
    await biller.call('month.lock', { month: '2026-09' });
    await biller.call('month.lock', { month });
    expect((await biller.refusal('month.unlock', { month })).status).toBe(403);
    expect((await refusal('month.lock', { month: '2027-01' })).status).toBe(400);
    expect((await call('month.unlock', { month })).lockedThrough).toBe('2026-09');
    expect((await call('month.unlock', { month: '2026-08' })).lockedThrough).toBeNull();
  });
});
