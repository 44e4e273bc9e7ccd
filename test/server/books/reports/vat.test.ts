import { expect, test } from 'vitest';
import { line, openBooks } from './books.ts';

const today = '2027-03-31';
const winter = { start: '2026-11-01', end: '2027-03-31' };
const collected = async (firm, input = {}) =>
  (await firm.call('reports.vat', { ...winter, ...input })).collected.amounts;

test('VAT falls due with the receipts or with the invoice, as the basis says', async () => {
  const firm = await openBooks({ today });
  await firm.receive(await firm.sell('2026-11-10', 10000), '2027-01-12', 6000);
  await firm.draft({ issuedate: '2026-12-01' });

  expect(await collected(firm)).toEqual([0, 0, 1000, 0, 0]);
  expect((await firm.call('reports.vat', winter)).rates).toEqual([{ category: 'S', rate: 20, base: 5000, vat: 1000 }]);
  expect(await collected(firm, { basis: 'invoices' })).toEqual([2000, 0, 0, 0, 0]);
});

test('a discount lowers the VAT: 100 less 10% at 10% reports 9.00', async () => {
  const firm = await openBooks();
  await firm.receive(
    await firm.issued({ services: [line(100, '10%')], discountType: 2, discountValue: 10 }),
    undefined,
    99,
  );
  for (const basis of ['receipts', 'invoices'])
    expect((await firm.call('reports.vat', { basis })).rates).toEqual([{ category: 'S', rate: 10, base: 90, vat: 9 }]);
});

test('taking the option for VAT on debits counts each invoice once', async () => {
  const firm = await openBooks({ today });
  const before = await firm.sell('2026-11-10', 1000);
  await firm.call('settings.updateInvoice', { vat_on_debits: true });
  const after = await firm.sell('2026-12-10', 300);
  await firm.receive(before, '2027-01-05', 1200);
  await firm.receive(after, '2027-02-05', 360);
  expect(await collected(firm)).toEqual([0, 60, 200, 0, 0]);
});

test('instalments lose no cent, whatever the period that is asked for', async () => {
  const firm = await openBooks({ today });
  const invoice = await firm.sell('2026-11-01', 100);
  for (const day of ['2026-11-15', '2026-12-15', '2027-01-15']) await firm.receive(invoice, day, 40);
  expect(await collected(firm)).toEqual([6.67, 6.66, 6.67, 0, 0]);
  expect(await collected(firm, { start: '2026-12-01', end: '2026-12-31' })).toEqual([6.66]);
});

test('a credit note counts by its date on invoices, and by its refunds on receipts', async () => {
  const firm = await openBooks({ today });
  const invoice = await firm.sell('2026-11-01', 1000);
  await firm.receive(invoice, '2026-12-01', 1500, { overpay: true });
  await firm.credit(invoice, '2027-01-10', line(500));
  await firm.call('corrections.refund', { id: invoice.id, date: '2027-02-01', amount: 600 });
  await firm.call('corrections.refund', { id: invoice.id, date: '2027-03-01', amount: 300 });
  expect(await collected(firm, { basis: 'invoices' })).toEqual([200, 0, -100, 0, 0]);
  // The 300 paid above the invoice bore no VAT, so only half of the first refund gives some back.
  expect(await collected(firm)).toEqual([0, 200, 0, -50, -50]);
});

test('a receipt pays for the rates that were not credited', async () => {
  const firm = await openBooks({ today });
  const invoice = await firm.sell('2026-11-01', 0, { services: [line(1000), line(500, '10%')] });
  await firm.credit(invoice, '2026-11-20', line(500, '10%'));
  await firm.receive(invoice, '2026-12-01', 1200);
  expect(await collected(firm)).toEqual([0, 200, 0, 0, 0]);
});

test('foreign VAT keeps the rate of its document, and what payments state is deducted', async () => {
  const firm = await openBooks();
  const invoice = await firm.sell('2026-11-01', 1000, { currency: 'USD' });
  await firm.call('expenses.create', { amount: 60, vat: 10 });
  await firm.call('expenses.create', { amount: 300, vat: 50, currency: 'USD' });
  await firm.call('expenses.create', { amount: 999 });
  await firm.call('supplierPayments.create', { user: 'okapi', agreement: 1, amount: 1200, vat: 200 });
  await firm.call('currencies.update', { id: 'USD', rate: 2 });
  await firm.receive(invoice, '2026-11-20', 1200);

  for (const basis of ['receipts', 'invoices']) {
    expect(await firm.call('reports.vat', { basis })).toMatchObject({
      rates: [{ rate: 20, base: 800, vat: 160 }],
      deductions: [
        { kind: 'expense', base: 250, vat: 50 },
        { kind: 'supplier', base: 1000, vat: 200 },
        { kind: 'vendor', base: 0, vat: 0 },
      ],
      due: { total: -90 },
    });
  }
});
