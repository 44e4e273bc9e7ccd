import { describe, expect, test } from 'vitest';
import { InvoiceStatus } from '../../../src/domain/sales/invoice-status.ts';
import { openFirmWithProject, portal } from '../../support/deposits.ts';
import { dataEngineer, november } from '../../support/firm.ts';
import { cents, readJournal } from '../../support/journal.ts';
import { yen } from '../../support/money.ts';

const byTheDay = { services: [{ ...dataEngineer, quantity: 100, supplierTax: null }] };
const nets = ({ services }) => services.map(({ net }) => net);
const codes = ({ notices = [] }) => notices.map(({ code }) => code);

describe('taking a deposit', () => {
  test('30% of 60,000, then milestones of 40% and 60%, gives 21,600, 20,160 and 30,240', async () => {
    const firm = await openFirmWithProject();
    const deposit = await firm.deposit();
    expect(deposit).toMatchObject({ kind: 'deposit', total: 21_600, invoiceNumber: 'INV-00001' });
    expect(deposit.services[0].name).toBe('Deposit of 30% on AGR-00001');
    const design = await firm.issue(await firm.bill('2026-10'));
    expect(design.total).toBe(20_160);
    expect(design.services[1]).toMatchObject({
      name: 'Less deposit INV-00001',
      quantity: -1,
      price: 7200,
      deposit: { value: deposit.id },
    });
    expect(await firm.agreement()).toMatchObject({
      billed: 24_000,
      leftToBill: 36_000,
      depositsTaken: 18_000,
      depositsLeft: 10_800,
      deposits: [{ number: 'INV-00001', amount: 18_000, left: 10_800 }],
    });
    expect((await firm.issue(await firm.bill('2026-11'))).total).toBe(30_240);
    expect(await firm.agreement()).toMatchObject({ billed: 60_000, leftToBill: 0, depositsLeft: 0 });
    expect(await firm.faults()).toEqual([]);
  });

  test('it is split by rate, and each rate deducts its own', async () => {
    const books = { name: 'Manuals', kind: 'fixed', salePrice: 20_000, customerTax: '5.5%' };
    const firm = await openFirmWithProject({ services: [portal, books] });
    const deposit = await firm.deposit({ amount: 1000.01 });
    expect(nets(deposit)).toEqual([750.01, 250]);
    const [whole] = (await firm.call('agreements.generateInvoices', { id: firm.id })).invoices;
    expect(nets(whole)).toEqual([60_000, 20_000, -750.01, -250]);
  });

  test('several may be taken, drafts included, up to what is left to bill', async () => {
    const firm = await openFirmWithProject();
    const { id } = firm;
    await firm.deposit();
    await firm.issue(await firm.bill('2026-10'));
    const second = await firm.call('agreements.deposit', { id, amount: 25_000 });
    const refusal = await firm.refusal('agreements.deposit', { id, amount: 200.01 });
    expect(refusal).toMatchObject({ status: 422, code: 'deposit-too-large' });
    expect(refusal.detail).toContain('200.00');
    const services = [{ name: 'Advance', price: 25_200.01, tax: '20%' }];
    expect((await firm.refusal('invoices.update', { id: second.id, services })).code).toBe('deposit-too-large');
    await firm.issue(second);
    expect(nets(await firm.bill('2026-11'))).toEqual([36_000, -10_800, -25_000]);
  });

  test('bad input is refused, and nothing is written', async () => {
    const firm = await openFirmWithProject();
    const { id } = firm;
    for (const input of [{}, { percent: 10, amount: 5 }, { percent: 0 }, { percent: 101 }, { amount: 1.001 }])
      expect((await firm.refusal('agreements.deposit', { id, ...input })).status).toBe(400);
    expect((await firm.call('invoices.list')).total).toBe(0);
    const draft = await firm.call('agreements.deposit', { id, percent: 10 });
    await firm.call('currencies.create', yen);
    for (const [change, status] of [
      [{ discountValue: 5 }, 400],
      [{ currency: 'JPY' }, 422],
      [{ services: [{ name: 'Advance', price: 10, tax: '10%' }] }, 422],
    ])
      expect((await firm.refusal('invoices.update', { id: draft.id, ...change })).status).toBe(status);
    await firm.call('agreements.update', { id, status: 2 });
    expect((await firm.refusal('agreements.deposit', { id, percent: 10 })).code).toBe('closed');
  });

  test('a draft deposit is not deducted; once issued, the drafts that wait deduct it', async () => {
    const firm = await openFirmWithProject();
    const deposit = await firm.call('agreements.deposit', { id: firm.id, percent: 30 });
    const drafts = [await firm.bill('2026-10'), await firm.bill('2026-11')];
    expect(drafts.map(nets)).toEqual([[24_000], [36_000]]);
    expect((await firm.refusal('invoices.markSent', { id: drafts[0].id, strict: true })).detail).toContain(
      'still a draft',
    );
    await firm.issue(deposit);
    expect((await firm.issue(drafts[1])).total).toBe(30_240);
    expect((await firm.invoice(drafts[0])).total).toBe(20_160);
    expect(await firm.faults()).toEqual([]);
  });

  test('a draft deposit cannot be issued once the agreement was billed without it', async () => {
    const firm = await openFirmWithProject();
    const deposit = await firm.call('agreements.deposit', { id: firm.id, percent: 30 });
    await firm.issue((await firm.call('agreements.generateInvoices', { id: firm.id })).invoices[0]);
    expect((await firm.refusal('invoices.markSent', { id: deposit.id })).code).toBe('deposit-too-large');
  });
});

describe('deducting it', () => {
  test('time uses it up, on invoices typed by hand too, and a deleted draft passes its share on', async () => {
    const firm = await openFirmWithProject(byTheDay);
    await firm.deposit({ amount: 15_000 });
    await firm.call('timesheets.create', { customer: 'lumen', month: '2026-11', entries: november, status: 2 });
    const days = await firm.bill('2026-11');
    expect([nets(days), days.total]).toEqual([[12_675, -12_675], 0]);
    const typed = await firm.typed(4000);
    expect([nets(typed), typed.deducted, codes(typed)]).toEqual([[4000, -2325], 2325, ['deposit-deducted']]);
    await firm.call('invoices.delete', { id: days.id });
    expect(nets(await firm.invoice(typed))).toEqual([4000, -4000]);
    expect((await firm.issue(typed)).status).toBe(InvoiceStatus.paid);
    expect(await firm.faults()).toEqual([]);
  });

  test('a fixed price that is typed by hand deducts it pro rata', async () => {
    const firm = await openFirmWithProject({ services: [portal] });
    await firm.deposit();
    expect([(await firm.typed(24_000)).total, (await firm.typed(36_000)).total]).toEqual([20_160, 30_240]);
  });

  test('it follows a draft that is sent back, edited, discounted or copied', async () => {
    const firm = await openFirmWithProject();
    await firm.deposit();
    const draft = await firm.bill('2026-10');
    const update = (fields) => firm.call('invoices.update', { id: draft.id, ...fields });
    expect(nets(await firm.call('invoices.update', draft))).toEqual([24_000, -7200]);
    const retyped = draft.services.map(({ name, quantity, price }) => ({ name, quantity, price, tax: '20%' }));
    expect(nets(await update({ services: retyped }))).toEqual([24_000, -7200]);
    const discounted = await update({ discountType: 2, discountValue: 10 });
    expect([nets(discounted), discounted.discount, discounted.total]).toEqual([[24_000, -6480], 2880, 18_144]);
    const edited = await update({ discountValue: 0, services: [{ ...retyped[0], price: 20_000 }] });
    expect(nets(edited)).toEqual([20_000, -6000]);
    expect(await firm.agreement()).toMatchObject({ billed: 20_000, depositsLeft: 12_000 });
    const copy = await firm.call('invoices.create', { customer: 'lumen', services: edited.services });
    expect(copy.services.map(({ name }) => name)).toEqual(['Portal', 'Less deposit INV-00001']);
    expect(await firm.faults()).toEqual([]);
  });

  test('it follows a grouped draft that is extended', async () => {
    const firm = await openFirmWithProject(byTheDay);
    await firm.call('contacts.update', { id: 'lumen', groupBy: 'agreement' });
    await firm.deposit({ amount: 15_000 });
    const days = { customer: 'lumen', month: '2026-11', entries: november, status: 2 };
    await firm.call('timesheets.create', days);
    await firm.bill('2026-11');
    await firm.call('timesheets.create', { ...days, consultant: (await firm.signInAs('ROLE_CONSULTANT')).user.id });
    expect(nets(await firm.bill('2026-11'))).toEqual([12_675, 12_675, -15_000]);
    expect(await firm.agreement()).toMatchObject({ billed: 25_350, depositsLeft: 0 });
    expect(await firm.faults()).toEqual([]);
  });

  test('a rebate at another rate takes no invoice below zero', async () => {
    const firm = await openFirmWithProject(byTheDay);
    await firm.deposit({ amount: 15_000 });
    const services = [
      { name: 'Work', price: 1000, tax: '20%' },
      { name: 'Rebate', price: -120, tax: '0%' },
    ];
    expect((await firm.typed(0, { services })).total).toBe(0.01);
  });

  test('it says so when another currency or a new rate keeps it from being deducted', async () => {
    const firm = await openFirmWithProject(byTheDay);
    await firm.deposit({ amount: 15_000 });
    await firm.call('currencies.create', yen);
    expect(codes(await firm.typed(1000, { currency: 'JPY' }))).toEqual(['deposit-left']);
    const draft = await firm.typed(1000);
    await firm.call('taxes.update', { id: draft.services[0].tax.value, rate: 21 });
    const issued = await firm.issue(draft);
    expect([nets(issued), codes(issued)]).toEqual([[1000], expect.arrayContaining(['deposit-left'])]);
    expect(await firm.faults()).toEqual([]);
  });
});

describe('correcting', () => {
  const credit = (firm, { id }, price, name = 'Portal') =>
    firm.call('corrections.credit', { id, services: [{ name, price }] });

  test('cancelling an invoice frees its share', async () => {
    const firm = await openFirmWithProject();
    await firm.deposit();
    const design = await firm.issue(await firm.bill('2026-10'));
    expect(nets(await firm.call('corrections.cancel', { id: design.id }))).toEqual([24_000, -7200]);
    expect(await firm.agreement()).toMatchObject({ billed: 0, depositsLeft: 18_000 });
    expect((await firm.bill('2026-10')).total).toBe(20_160);
  });

  test('a credit note comes off what was asked for, and beyond that gives the deposit back', async () => {
    const firm = await openFirmWithProject();
    await firm.deposit();
    const design = await firm.issue(await firm.bill('2026-10'));
    expect((await credit(firm, design, 4000)).total).toBe(4800);
    const beyond = await credit(firm, design, 15_000);
    expect([nets(beyond), beyond.total]).toEqual([[15_000, -2200], 15_360]);
    expect(await firm.invoice(design)).toMatchObject({ status: InvoiceStatus.paid, amountDue: 0 });
    expect(await firm.agreement()).toMatchObject({ billed: 5000, depositsLeft: 13_000 });
    expect(await firm.faults()).toEqual([]);
    const last = await firm.call('corrections.cancel', { id: design.id });
    expect([nets(last), last.total]).toEqual([[5000, -5000], 0]);
    expect((await firm.invoice(design)).status).toBe(InvoiceStatus.cancelled);
    expect(await firm.faults()).toEqual([]);
  });

  test('the last milestone takes all that is left, though an earlier one was partly credited', async () => {
    const firm = await openFirmWithProject();
    await firm.deposit();
    await credit(firm, await firm.issue(await firm.bill('2026-10')), 4000);
    expect(nets(await firm.bill('2026-11'))).toEqual([36_000, -10_800]);
  });

  test('only what no issued invoice has deducted of a deposit can be credited, and drafts give way', async () => {
    const firm = await openFirmWithProject();
    const deposit = await firm.deposit();
    await firm.issue(await firm.bill('2026-10'));
    const delivery = await firm.bill('2026-11');
    const refusal = await firm.refusal('corrections.cancel', { id: deposit.id });
    expect(refusal.code).toBe('deposit-deducted');
    expect(refusal.detail).toMatch(/INV-00002.*10,800\.00/);
    await credit(firm, deposit, 10_800, deposit.services[0].name);
    expect(nets(await firm.invoice(delivery))).toEqual([36_000]);
    expect(await firm.faults()).toEqual([]);
  });
});

describe('the books', () => {
  async function journalOf({ call }, year) {
    await call('settings.updateCompanyInfo', { siren: '123456782' });
    return readJournal(call, year);
  }
  const postings = ({ rows }) =>
    rows.map((row) => [row.PieceRef, row.CompteNum, (cents(row.Debit) - cents(row.Credit)) / 100]);

  test('a deposit is an advance and no sale, and its VAT counts once', async () => {
    const firm = await openFirmWithProject();
    const deposit = await firm.deposit({ percent: 30, date: '2026-09-10' });
    await firm.call('revenues.create', { invoice: deposit.id, amount: 21_600, date: '2026-10-01' });
    const design = await firm.issue(await firm.bill('2026-10'));
    await firm.call('revenues.create', { invoice: design.id, amount: 20_160 });
    expect((await firm.call('reports.overview')).netSales.amounts.slice(8)).toEqual([0, 0, 0, 24_000]);
    expect((await firm.call('reports.margin', { end: '2026-10-31' })).totals.sales).toBe(24_000);
    expect((await firm.call('reports.margin')).totals.sales).toBe(60_000);
    const board = async (month) => (await firm.call('month.status', { month })).rows.map(({ amount }) => amount);
    expect([await board('2026-09'), await board('2026-10')]).toEqual([[], [24_000]]);
    const vat = async (basis) => (await firm.call('reports.vat', { basis })).collected.amounts.slice(8);
    expect(await vat('invoices')).toEqual([0, 3600, 0, 3360]);
    expect(await vat('receipts')).toEqual([0, 3600, 0, 3360]);
    expect(postings(await journalOf(firm, 2026)).filter(([, account]) => !/^(411|512)/.test(account))).toEqual([
      ['INV-00001', '419100', -18_000],
      ['INV-00001', '445740', -3600],
      ['INV-00001', '445740', 3600],
      ['INV-00001', '445710', -3600],
      ['INV-00002', '706000', -24_000],
      ['INV-00002', '419100', 7200],
      ['INV-00002', '445740', -3360],
      ['INV-00002', '445740', 3360],
      ['INV-00002', '445710', -3360],
    ]);
    expect(postings(await journalOf(firm, 2027))).toContainEqual(['AN', '419100', -10_800]);
  });

  test('in a foreign currency it is reversed at the rate of its own day', async () => {
    const firm = await openFirmWithProject();
    await firm.call('currencies.create', yen);
    await firm.call('agreements.update', { id: firm.id, currency: 'JPY' });
    await firm.deposit();
    await firm.call('currencies.update', { id: 'JPY', rate: 150 });
    for (const month of ['2026-10', '2026-11']) await firm.issue(await firm.bill(month));
    const journal = await journalOf(firm, 2026);
    expect([journal.of('419100'), journal.of('706000')]).toEqual([0, -39_016]);
    expect((await firm.call('reports.overview')).netSales.total).toBe(390.16);
  });
});
