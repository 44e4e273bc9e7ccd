import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { plainPdf } from '../../support/bills.ts';
import { dataEngineer, november, openFirm } from '../../support/firm.ts';
import { expectToAgree } from '../../support/journal.ts';
import { dollar, nimbus } from '../../support/money.ts';
import { ibanOf, openBuyingFirm } from '../../support/purchases.ts';
import { startSmtp } from '../../support/smtp.ts';

const month = '2026-11';
const codes = ({ notices = [] }) => notices.map(({ code }) => code);
const samples = process.env.COMPTOIR_SAMPLES;

describe('a bill', () => {
  test('is matched to its days, and shows the difference in days and money', async () => {
    const { call, refusal, bill } = await openBuyingFirm();
    expect((await call('month.status', { month })).bills).toMatchObject([
      { state: 'awaited', days: 19.5, expected: 10_140 },
    ]);
    const made = await bill({ days: 20.5 });
    expect(made).toMatchObject({ kind: 'bill', month, agreement: { value: 1 }, duedate: '2026-12-30', total: 12_792 });
    expect(made).toMatchObject({
      expected: 10_140,
      difference: 520,
      differenceDays: 1,
      notices: [{ code: 'bill-too-high' }],
    });
    expect((await refusal('bills.approve', { id: made.id, strict: true })).code).toBe('doubtful');
    const board = await call('month.status', { month });
    expect([board.bills[0].state, board.rows[0].cost]).toEqual(['differs', 10_660]);
    expect((await call('reports.margin', { year: 2026 })).totals).toMatchObject({ sales: 12_675, cost: 10_660 });

    const credit = await bill({ number: 'A-1', days: 1, corrects: 'F-11' });
    expect(credit).toMatchObject({ kind: 'credit', month, total: 624, difference: 0 });
    for (const { id } of [made, credit]) await call('bills.approve', { id, strict: true });
    expect(await call('bills.get', { id: made.id })).toMatchObject({ amountDue: 12_168, difference: 0 });
    expect((await call('reports.margin', { year: 2026 })).totals.cost).toBe(10_140);
  });

  test('that comes before its days are approved waits for them, and is too high only beyond them', async () => {
    const { call, refusal, bill } = await openBuyingFirm();
    await call('timesheets.reopen', { id: 1 });
    const { id, notices } = await bill();
    expect(notices).toEqual([
      { code: 'bill-early', message: 'F-11 is for days of November 2026 that are not approved yet.' },
    ]);
    expect((await refusal('bills.approve', { id, strict: true })).code).toBe('doubtful');
    expect(codes(await bill({ number: 'F-12', days: 1, month }))).toEqual(['bill-too-high']);
  });

  test('is awaited with no VAT only after a warning', async () => {
    const { call } = await openBuyingFirm();
    const { supplierTax, ...untaxed } = dataEngineer;
    const create = (fields, service) =>
      call('agreements.create', {
        customer: 'lumen',
        start: '2027-09-01',
        end: '2027-12-31',
        services: [service],
        ...fields,
      });
    expect(codes(await create({ supplier: 'okapi' }, untaxed))).toEqual(['no-supplier-tax']);
    expect(codes(await create({ supplier: 'okapi' }, { ...untaxed, supplierTax: '0%' }))).toEqual([]);
    const inHouse = await create({ inHouse: true }, untaxed);
    expect(codes(inHouse)).toEqual([]);
    const given = await call('agreements.update', { id: inHouse.id, inHouse: false, supplier: 'okapi' });
    expect(codes(given)).toEqual(['no-supplier-tax']);

    const sheet =
      'Client;Début;Fin;Mission;Jours;TJM;TVA;Fournisseur\nlumen;01/01/2028;31/01/2028;Audit;5;650;20;okapi';
    const file = { name: 'missions.csv', bytes: Buffer.from(sheet) };
    expect(JSON.stringify(await call('imports.run', { kind: 'agreement', file }))).toContain(
      'No supplier tax is given for Audit',
    );
  });

  test('for days that are billed already is one too many, and leaves the first one right', async () => {
    const { bill, get } = await openBuyingFirm();
    await bill();
    expect(await bill({ number: 'F-12', month })).toMatchObject({ expected: 0, difference: 10_140 });
    expect((await get(1)).difference).toBe(0);
  });

  test('can cover two missions, or the one whose number it quotes', async () => {
    const { call, receive } = await openBuyingFirm();
    const services = [{ ...dataEngineer, name: 'Audit', purchasePrice: 600 }];
    const dates = { start: '2026-11-01', end: '2026-12-31' };
    await call('agreements.create', {
      customer: 'lumen',
      supplier: 'okapi',
      orderNumber: 'PO-7',
      status: 1,
      services,
      ...dates,
    });
    await call('timesheets.create', {
      customer: 'lumen',
      month,
      status: 2,
      entries: [{ service: 'Audit', dayOfMonth: 27, day: 0.5 }],
    });
    const tried = (fields) => receive(fields, { dryRun: true });
    expect(await tried({ days: 1, price: 10_440, period: null })).toMatchObject({
      agreement: null,
      month,
      difference: 0,
    });
    expect(await tried({ orderNumber: 'po 7' })).toMatchObject({ agreement: { value: 2 }, expected: 300 });
    expect((await call('bills.list')).total).toBe(0);
  });

  test('keeps its supplier’s rounding, and no more than that', async () => {
    const { bill } = await openBuyingFirm();
    expect(await bill({ days: 3, price: 33.33, total: 120 })).toMatchObject({ net: 99.99, vat: 20.01, amountDue: 120 });
    await expect(bill({ number: 'F-12', vat: 1000 })).rejects.toHaveProperty(['errors', 'vat']);
    await expect(bill({ number: 'f 11' })).rejects.toHaveProperty('status', 409);
  });

  test('is paid in parts, and its VAT deducted as it is', async () => {
    const { call, refusal, approved, get, server } = await openBuyingFirm();
    const { id } = await approved({ days: 20 });
    const deducted = async () => (await call('reports.vat', { year: 2026 })).deductible.amounts.slice(10);
    expect(await deducted()).toEqual([0, 0]);
    expect((await call('bills.pay', { id, amount: 6240, date: '2026-11-30' })).amountDue).toBe(6240);
    expect((await refusal('bills.pay', { id, amount: 6241 })).errors).toHaveProperty('amount');
    expect((await refusal('bills.refuse', { id, reason: 'No' })).code).toBe('bill-paid');
    expect((await call('reports.payables', { asOf: '2027-01-30' })).rows).toMatchObject([
      { days31To60: 6240, total: 6240 },
    ]);
    expect((await call('bills.pay', { id })).status).toBe('paid');
    expect(await deducted()).toEqual([1040, 1040]);
    const { of } = await expectToAgree(call, 2026, { isCurrent: true });
    expect(['604000', '401000', '445640', '445660'].map(of)).toEqual([1_040_000, 0, 0, 208_000]);
    expect((await call('reports.margin', { year: 2026 })).supplierTotals).toEqual({
      owed: 12_480,
      paid: 12_480,
      outstanding: 0,
    });
    await call('supplierPayments.delete', { id: 2 });
    expect(await get(id)).toMatchObject({ status: 'approved', amountDue: 6240 });
    expect((await server.check()).faults).toEqual([]);
  });

  test('takes over a payment that was keyed before it came', async () => {
    const { call, approved } = await openBuyingFirm();
    const payment = await call('supplierPayments.create', { user: 'okapi', amount: 12_168, vat: 2028 });
    const made = await approved();
    expect(codes(made)).toEqual(['paid-already']);
    expect((await call('bills.pay', { id: made.id, payment: payment.id })).status).toBe('paid');
    expect((await call('reports.vat', { year: 2026 })).deductible.total).toBe(2028);
    expect((await expectToAgree(call, 2026, { isCurrent: true })).of('604000')).toBe(1_014_000);
  });

  test('leaves what was prepaid to the payment that carried it', async () => {
    const { call, approved } = await openBuyingFirm();
    await call('contacts.create', nimbus);
    await call('expenses.create', { amount: 360, vat: 60, date: '2026-10-01' });
    const { id, amountDue, expected } = await approved({
      supplier: 'nimbus',
      days: 1,
      price: 1000,
      prepaid: 360,
      goods: true,
    });
    expect([amountDue, expected]).toEqual([840, null]);
    expect((await call('reports.vat', { year: 2026 })).deductible.amounts.slice(9)).toEqual([60, 140, 0]);
    await call('bills.pay', { id });
    expect((await expectToAgree(call, 2026, { isCurrent: true })).of('606000')).toBe(100_000);
    expect((await call('figures.provider', { id: 'nimbus' })).paid.total).toBe(840);
  });

  test('that comes late is booked after the lock, and its IBAN can be confirmed under one', async () => {
    const { call, refusal, approved } = await openBuyingFirm();
    const early = await approved({ iban: ibanOf(2) });
    await call('month.lock', { month });
    expect((await approved({ number: 'F-12' })).bookedOn).toBe('2026-12-01');
    expect((await refusal('bills.refuse', { id: early.id, reason: 'No' })).code).toBe('month-locked');
    expect(await call('bills.confirmIban', { id: early.id })).toMatchObject({ ibanHeld: false });
  });

  test('is edited until it is approved, and can always be sent back as it was read', async () => {
    const { call, refusal, bill, receive } = await openBuyingFirm();
    const { id } = await bill({ total: 12_168.01 });
    expect(await call('bills.update', { id, date: '2026-11-29' })).toMatchObject({
      total: 12_168.01,
      duedate: '2026-12-29',
    });
    expect(await call('bills.update', { id, kind: 'credit' })).toMatchObject({ kind: 'credit', total: 12_168.01 });
    const { notices, ...read } = await call('bills.approve', { id });
    expect((await call('bills.update', { ...read, notes: 'Seen' })).notes).toBe('Seen');
    expect((await refusal('bills.update', { id, number: 'X' })).code).toBe('bill-approved');
    const { notices: others, ...imported } = await receive();
    expect((await call('bills.update', imported)).total).toBe(12_168);
    expect((await refusal('bills.update', { id: imported.id, vat: 2028.5 })).errors).toHaveProperty('vat');
  });
});

test('a bill from abroad with no VAT is doubted, unless it is under reverse charge', async () => {
  const { call, bill, receive } = await openBuyingFirm();
  const taxed = (number, tax) => bill({ number, services: [{ name: 'Work', quantity: 19.5, price: 520, tax }] });
  const doubts = async (...given) => codes(await taxed(...given)).includes('no-reverse-charge');
  expect(await doubts('F-1', '0%')).toBe(false);
  await call('contacts.update', { id: 'okapi', country: 'GB' });
  expect([await doubts('F-2', '0%'), await doubts('F-3', 'Reverse charge'), await doubts('F-4', '20%')]).toEqual([
    true,
    false,
    false,
  ]);
  const { id, notices } = await receive({ number: 'F-5', untaxedAs: 'O', vatRate: 0 });
  expect(notices.find(({ code }) => code === 'no-reverse-charge').message).toContain('delete the bill');
  await call('bills.delete', { id });
  expect(await doubts('F-5', 'Reverse charge')).toBe(false);
});

test.each(['bill', 'payment'])(
  'a supplier who is paid in full at another rate, by a %s, is owed nothing',
  async (way) => {
    const { call, approved } = await openBuyingFirm();
    await call('currencies.create', dollar);
    await call('agreements.update', { id: 1, purchaseCurrency: 'USD', end: '2026-11-30' });
    if (way === 'bill') await approved({ currency: 'USD' });
    const pay = (amount, accountAmount) =>
      way === 'bill'
        ? call('bills.pay', { id: 1, amount, accountAmount })
        : call('supplierPayments.create', { user: 'okapi', agreement: 1, currency: 'USD', amount, accountAmount });
    const account = async () => (await call('reports.margin', { year: 2026 })).supplierTotals;
    await pay(6084, 4700);
    expect(await account()).toEqual({ owed: 9734.4, paid: 4700, outstanding: 4867.2 });
    await pay(6084, 4800);
    expect(await account()).toEqual({ owed: 9734.4, paid: 9500, outstanding: 0 });
    expect((await call('reports.forecast', { items: true })).items.filter(({ kind }) => kind === 'awaited')).toEqual(
      [],
    );
  },
);

test('a freelancer at €600 on a dollar mission is owed euros', async () => {
  const { call, bill } = await openBuyingFirm();
  await call('currencies.create', dollar);
  const deal = {
    ...{ customer: 'lumen', supplier: 'okapi', currency: 'USD', status: 1, start: '2026-10-01', end: '2026-10-31' },
    services: [{ ...dataEngineer, name: 'Audit', salePrice: 1000, purchasePrice: 600 }],
  };
  const made = await call('agreements.create', deal);
  expect(codes(made)).toContain('purchase-currency');
  await call('agreements.update', { id: made.id, purchaseCurrency: 'EUR' });
  await call('timesheets.create', {
    customer: 'lumen',
    month: '2026-10',
    status: 2,
    entries: [{ ...november[0], service: 'Audit' }],
  });
  const board = await call('month.status', { month: '2026-10' });
  expect(board.bills).toMatchObject([{ expected: 600, currency: { label: 'EUR' } }]);
  expect([board.rows.at(-1).cost, board.totals.cost]).toEqual([750, 600]);
  expect((await call('reports.margin', { start: '2026-10-01', end: '2026-10-31' })).totals).toMatchObject({
    sales: 800,
    cost: 600,
  });
  expect(await bill({ agreement: made.id, days: 1, price: 600 })).toMatchObject({
    currency: { label: 'EUR' },
    difference: 0,
  });
});

describe('an e-invoice', () => {
  test('is one bill however often it comes, and keeps its file', async () => {
    const { call, receive, file } = await openBuyingFirm();
    const made = await receive();
    expect(made).toMatchObject({ supplier: { label: 'Okapi EURL' }, difference: 0, ibanHeld: false, findings: [] });
    expect(await receive({ number: 'f 2026 011' })).toMatchObject({ id: made.id, notices: [{ code: 'unchanged' }] });
    expect(Buffer.from((await call('bills.export', { id: made.id })).bytes)).toEqual(file().bytes);
    expect(codes(await receive({ days: 1 }))).toContain('same-number');
  });

  test('finds its supplier by a VAT number, and never by a namesake with other numbers', async () => {
    const { refusal, receive, file } = await openBuyingFirm();
    expect((await receive({ sellerSiren: null, sellerVat: 'FR14987654324' })).supplier.label).toBe('Okapi EURL');
    const stranger = { sellerName: 'Okapi EURL', sellerSiren: '111222337' };
    expect((await refusal('bills.import', { file: file(stranger) })).code).toBe('unknown-supplier');
    expect(codes(await receive(stranger, { createSupplier: true }))).toEqual([
      'same-name',
      'supplier-created',
      'other-iban',
    ]);
  });

  test('warns of another addressee, and its IBAN never reaches the record', async () => {
    const { call, receive } = await openBuyingFirm();
    const made = await receive({ buyerSiren: '111222337', iban: ibanOf(2), prepaid: 168 });
    expect([made.amountDue, codes(made)]).toEqual([12_000, ['prepaid', 'other-iban', 'other-addressee']]);
    await call('bills.confirmIban', { id: made.id });
    expect((await call('contacts.get', { id: 'okapi' })).iban).toBe(ibanOf(1));
    const [line] = (await call('audit.list', { size: 1 })).rows;
    expect(JSON.stringify(line)).toMatch(/claire.*iban_confirmed_by/);
  });

  test('is not a plain PDF', async () => {
    const { refusal } = await openBuyingFirm();
    expect((await refusal('bills.import', { file: { name: 'scan.pdf', bytes: await plainPdf() } })).code).toBe(
      'plain-pdf',
    );
  });

  test.skipIf(!samples)('of the public samples becomes the bill that is expected', async () => {
    const { call, server } = await openFirm();
    const folder = join(samples, 'bills');
    for (const [name, expected] of Object.entries(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')))) {
      const file = { name, bytes: readFileSync(join(folder, name)) };
      const { number, date, net, total, payable: amountDue, seller, type } = expected;
      expect(await call('bills.import', { file, createSupplier: true }), name).toMatchObject({
        ...{ number, date, net, total, amountDue },
        kind: type === '381' ? 'credit' : 'bill',
        supplier: { label: seller },
      });
    }
    expect((await server.check()).faults).toEqual([]);
  });
});

test('a supplier is asked for its bill with the figures, once a day, until it has come', async () => {
  const smtp = await startSmtp();
  const { call, bill } = await openBuyingFirm({ mailUrl: smtp.url });
  await call('bills.request', { month });
  expect(smtp.received).toMatchObject([
    { recipients: ['leo@okapi.example'], text: expect.stringMatching(/19[.,]5.*10.140.00.*AGR-00001/) },
  ]);
  expect(codes(await call('bills.request', { month }))).toEqual(['asked-today']);
  await bill();
  expect(codes(await call('bills.request', { month }))).toEqual(['unchanged']);
});

describe('a bill that may be paid twice', () => {
  test('is left by a bulk approval when a payment of its amount was keyed', async () => {
    const { call, refusal, bill } = await openBuyingFirm();
    await call('supplierPayments.create', { user: 'okapi', amount: 12_168, vat: 2028 });
    expect((await refusal('bills.approve', { id: (await bill()).id, strict: true })).detail).toContain('--payment 1');
  });

  test('meets the days that another number has billed, and not an older month', async () => {
    const { call, bill, approved } = await openBuyingFirm();
    const entries = [1, 2, 5].map((dayOfMonth) => ({ agreement: 1, service: 1, dayOfMonth, day: 1 }));
    await call('timesheets.create', { customer: 'lumen', month: '2026-10', status: 2, entries });
    await approved();
    expect(await bill({ number: 'F-12' })).toMatchObject({ month: '2026-11', difference: 10_140 });
  });

  test('is not taken for a month that was paid with no bill', async () => {
    const { call, bill } = await openBuyingFirm();
    const entries = [1, 2, 5].map((dayOfMonth) => ({ agreement: 1, service: 1, dayOfMonth, day: 1 }));
    await call('timesheets.create', { customer: 'lumen', month: '2026-10', status: 2, entries });
    await call('supplierPayments.create', { user: 'okapi', amount: 1872, vat: 312, date: '2026-11-05' });
    expect((await bill({ days: 3 })).month).toBe('2026-11');
  });

  test('is told from one whose digits are grouped otherwise', async () => {
    const { bill, refusal } = await openBuyingFirm();
    const { services } = await bill({ number: 'F-1-11' });
    expect((await bill({ number: 'F-11-1' })).id).toBe(2);
    const again = {
      supplier: 'okapi',
      number: 'f 1/11',
      date: '2026-11-30',
      services: [{ name: services[0].name, price: 1 }],
    };
    expect((await refusal('bills.create', again)).errors).toHaveProperty('number');
  });
});

test('another IBAN is warned of on a second copy', async () => {
  const { receive } = await openBuyingFirm();
  await receive();
  expect(codes(await receive({ iban: ibanOf(2) }))).toEqual(['unchanged', 'other-iban']);
});
