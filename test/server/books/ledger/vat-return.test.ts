import { describe, expect, test } from 'vitest';
import { expectToAgree, expectVatToAgree } from '../../../support/journal.ts';
import { inHouseAgreement, line } from '../reports/books.ts';
import { expectDuesToAgree } from './dues.ts';
import { berlin, openLedger } from './ledger.ts';

const bases = ['receipts', 'invoices'];

describe('VAT falls due', () => {
  test.each([
    ['receipts', 'invoices', [0, 0, 2000]],
    ['invoices', 'receipts', [2000, 0, 0]],
  ])('once when the basis goes from %s to %s', async (before, after, amounts) => {
    const { call, sell, receive, collected } = await openLedger();
    await call('settings.updateInvoice', { vat_basis: before });
    const invoice = await sell('2026-03-10', 10_000);
    await call('month.lock', { month: '2026-03' });
    expect((await call('settings.updateInvoice', { vat_basis: after })).vat_on_debits).toBe(after === 'invoices');
    await receive(invoice, '2026-05-10', 12_000);
    expect(await collected('2026-03-01', '2026-05-31')).toEqual(amounts);
  });

  test.each(bases)('in the same months for the sums that a credit is followed by, on %s', async (vat_basis) => {
    const ledger = await openLedger();
    const { call, sell, receive } = ledger;
    await call('settings.updateInvoice', { vat_basis });
    for (const supply of ['services', 'goods']) {
      await sell('2026-02-10', 100, { supply });
      await receive(await sell('2026-03-10', 1000, { supply }), '2026-04-10', 1200);
      await receive(await sell('2026-06-10', 3000, { supply }), '2026-05-10', 3600);
      await receive(await sell('2026-07-10', 5000, { supply }), '2026-08-10', 600);
    }
    await expectDuesToAgree(ledger);
  });

  test.each(bases)('on money that comes before its invoice, on %s', async (vat_basis) => {
    const { call, sell, receive, collected } = await openLedger();
    await call('settings.updateInvoice', { vat_basis });
    const invoice = await sell('2026-08-10', 10_000);
    await receive(invoice, '2026-07-10', 3600);
    await receive(invoice, '2026-08-20', 8400);
    expect(await collected('2026-07-01', '2026-08-31')).toEqual([600, 1400]);
  });

  test.each(bases)('on money on account, and not again when it is applied, on %s', async (vat_basis) => {
    const { call, sell, receive, filled, setToday, refusal } = await openLedger({ today: '2026-07-10' });
    await call('settings.updateInvoice', { vat_basis });
    await call('revenues.create', { customer: 'lumen', onAccount: true, amount: 3600 });
    setToday('2026-08-20');
    const invoice = await sell('2026-08-10', 10_000);
    await receive(invoice, '2026-08-20', 8400);
    setToday('2026-09-05');
    expect((await refusal('credit.apply', { id: invoice.id, date: '2026-08-09' })).errors).toHaveProperty('date');
    await call('credit.apply', { id: invoice.id, date: '2026-08-10' });
    expect([(await filled('2026-07'))['08'], (await filled('2026-08'))['08']]).toEqual(['3000/600', '7000/1400']);
    const journal = await expectToAgree(call, 2026, { isCurrent: true });
    await expectVatToAgree(call, journal, ['2026-07', '2026-08']);
    expect(journal.of('445740')).toBe(0);
  });

  test('on goods at their invoice, and on services to the EU in the month of the work', async () => {
    const { call, sell, filled } = await openLedger();
    await call('contacts.create', berlin);
    const { id: agreement } = await call('agreements.create', inHouseAgreement('berlin'));
    await sell('2026-11-02', 1000, { supply: 'goods' });
    const abroad = { customer: 'berlin', agreement, serviceStart: '2026-10-01', serviceEnd: '2026-10-31' };
    await sell('2026-11-03', 0, { ...abroad, services: [line(7000, 'Reverse charge')] });
    expect(await filled('2026-10')).toEqual({ E2: '7000' });
    expect(await filled('2026-11')).toEqual({ A1: '1000', '08': '1000/200', 16: '200', 28: '200' });
    expect((await call('reports.des', { month: '2026-10' })).rows).toEqual([
      { month: '2026-10', customer: 'Berlin GmbH', vatNumber: 'DE123456789', amount: 7000, documents: ['INV-00002'] },
    ]);
    expect((await call('reports.des', { month: '2026-11' })).rows).toEqual([]);

    await call('revenues.create', { customer: 'berlin', onAccount: true, amount: 2000, date: '2026-06-02' });
    await call('revenues.create', { invoice: 2, amount: 1000, date: '2026-07-10' });
    const declared = async (month) => (await call('reports.des', { month })).total;
    expect([await declared('2026-06'), await declared('2026-07'), await declared('2026-10')]).toEqual([
      2000, 1000, 6000,
    ]);
  });
});

describe('the return', () => {
  test('deducts a bill when it is paid, or at once for goods and on debits', async () => {
    const { call, buy, filled } = await openLedger();
    await call('bills.pay', { id: (await buy('2026-10-05', 1000)).id, date: '2026-11-05' });
    await buy('2026-10-06', 100, { goods: true });
    await buy('2026-10-07', 10, { vatOnDebits: true });
    expect([(await filled('2026-10'))[20], (await filled('2026-11'))[20]]).toEqual(['22', '200']);
  });

  test.each(['Reverse charge', 'Outside the EU'])('collects and deducts a purchase at “%s”', async (tax) => {
    const { buy, filled, entries } = await openLedger();
    await buy('2026-11-05', 100, { tax });
    expect(await filled('2026-11')).toEqual({ A3: '100', '08': '100/20', 16: '20', 20: '20', 23: '20' });
    expect(await entries('2026-11')).toEqual(['AC; 401 -100; 44566 20; 44571 -20; 604 100']);
  });

  test('has fixed assets, corrections and the credit that is carried forward, by month or by quarter', async () => {
    const { call, sell, credit, filled } = await openLedger();
    await call('settings.updateInvoice', { vat_on_debits: true });
    await call('expenses.create', { amount: 3000, vat: 500, category: 'FR-EQUIPMENT', date: '2026-07-05' });
    const invoice = await sell('2026-08-05', 1000);
    await credit(invoice, '2026-09-05', line(100));
    await sell('2026-09-06', 0, { services: [line(5000, '10%')] });
    expect(await filled('2026-07')).toEqual({ 19: '500', 23: '500', 25: '500', 27: '500' });
    await call('month.lock', { month: '2026-07' });
    expect(await filled('2026-08')).toMatchObject({ 16: '200', 22: '500', 27: '300' });
    expect(await filled('2026-09')).toEqual({
      A1: '5000',
      B5: '100',
      '9B': '5000/500',
      16: '500',
      21: '20',
      22: '300',
      23: '320',
      28: '180',
    });
    expect((await filled({ month: '2026-09', credit: 0 }))[28]).toBe('480');
    expect(await filled({ start: '2026-07-01', end: '2026-09-30' })).toMatchObject({
      '08': '900/180',
      19: '500',
      28: '180',
    });
    await call('otherIncome.create', { amount: 300, category: 'FR-REFUNDS', date: '2026-09-20' });
    expect((await call('reports.vatReturn', { month: '2026-09' })).notices).toMatchObject([{ code: 'vat-refunded' }]);
    expect((await call('reports.vatReturn', { month: '2026-09', line: '21' })).documents).toMatchObject([
      { noun: 'credit-note', party: 'Lumen SAS', base: 100, vat: 20 },
    ]);
  });
});
