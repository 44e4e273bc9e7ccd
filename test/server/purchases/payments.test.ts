import { expect, test } from 'vitest';
import { dataEngineer, okapi } from '../../support/firm.ts';
import { nimbus, openFirmWithDollars } from '../../support/money.ts';

const receipt = { name: 'receipt.txt', bytes: new TextEncoder().encode('Printer ink') };

test('an expense is one transaction, which follows it through a change and a delete', async () => {
  const firm = await openFirmWithDollars();
  const { id } = await firm.call('expenses.create', { amount: 120, vat: 20, notes: 'Ink\nand paper' });
  expect((await firm.call('transactions.list')).rows).toMatchObject([
    { amount: -120, description: 'Ink', source: { type: 'expense', id } },
  ]);

  await firm.call('expenses.update', { id, account: 'Dollars' });
  expect(await firm.balances()).toEqual([0, -150]);
  await firm.call('expenses.delete', { id });
  expect(await firm.balances()).toEqual([0, 0]);
  expect((await firm.call('transactions.list')).total).toBe(0);
});

test.each([
  [{ amount: 0 }, 'amount'],
  [{ amount: 10.001 }, 'amount'],
  [{ amount: 10, vat: 11 }, 'vat'],
  [{ amount: 10, vat: -1 }, 'vat'],
  [{ amount: -10, vat: 1 }, 'vat'],
  [{ amount: 10, accountAmount: 9 }, 'accountAmount'],
  [{ amount: 10, category: 'SALES' }, 'category'],
])('an expense of %o is refused for its %s', async (fields, field) => {
  const firm = await openFirmWithDollars();
  expect(Object.keys((await firm.refusal('expenses.create', fields)).errors)).toEqual([field]);
  expect(await firm.balances()).toEqual([0, 0]);
});

test('a payment that is sent back as it was read keeps the rate of its day', async () => {
  const firm = await openFirmWithDollars();
  const payment = await firm.call('supplierPayments.create', { user: 'okapi', amount: 100, currency: 'USD' });
  await firm.call('currencies.update', { id: 'USD', rate: 2 });
  expect(await firm.call('supplierPayments.update', payment)).toMatchObject({ amount: 100, accountAmount: 80 });
  expect(await firm.call('supplierPayments.update', { id: payment.id, amount: 50 })).toMatchObject({
    accountAmount: 40,
  });
});

test('a supplier is paid only under an agreement of theirs', async () => {
  const firm = await openFirmWithDollars();
  await firm.call('contacts.create', { ...okapi, username: 'tamaris', company: 'Tamaris', email: 't@tamaris.example' });
  const period = { start: '2026-09-01', end: '2027-08-31', status: 1 };
  await firm.call('agreements.create', { customer: 'lumen', supplier: 'tamaris', ...period, services: [dataEngineer] });

  const payment = await firm.call('supplierPayments.create', { user: 'tamaris', amount: 10 });
  expect(payment.agreement.label).toBe('AGR-00002');
  const { errors } = await firm.refusal('supplierPayments.update', { id: payment.id, user: 'okapi' });
  expect(errors.agreement).toBe('AGR-00002 is not an agreement with Okapi EURL');
});

test('each kind of payment lists and finds only its own', async () => {
  const firm = await openFirmWithDollars();
  await firm.call('contacts.create', nimbus);
  const expense = await firm.call('expenses.create', { amount: 1 });
  await firm.call('supplierPayments.create', { user: 'okapi', amount: 2 });
  await firm.call('vendorPayments.create', { user: 'nimbus', amount: 3 });

  for (const [index, area] of ['expenses', 'supplierPayments', 'vendorPayments'].entries()) {
    expect((await firm.call(`${area}.list`, { totals: true })).totals).toMatchObject([{ amount: index + 1 }]);
  }
  expect((await firm.refusal('vendorPayments.delete', { id: expense.id })).status).toBe(404);
  expect((await firm.refusal('vendorPayments.create', { user: 'okapi', amount: 1 })).status).toBe(404);
});

test('a receipt opens for a biller, and not for a consultant', async () => {
  const firm = await openFirmWithDollars();
  const { fileName: name } = await firm.call('files.uploadFile', { file: receipt });
  await firm.call('expenses.create', { amount: 12, attachment: name });
  const [biller, consultant] = [await firm.signInAs('ROLE_BILLER'), await firm.signInAs('ROLE_CONSULTANT')];
  expect((await biller.call('files.get', { name })).fileName).toBe('receipt.txt');
  expect((await consultant.refusal('files.get', { name })).status).toBe(404);
});

test('an item fills an invoice line with what the line leaves out', async () => {
  const firm = await openFirmWithDollars();
  await firm.call('items.create', { sku: 'WS', name: 'Workshop', salePrice: 1250, tax: '20%' });
  const { services } = await firm.draft({
    services: [
      { item: 'WS', quantity: 2 },
      { item: 'WS', price: 5, tax: null },
    ],
  });
  expect(services).toMatchObject([
    { reference: 'WS', name: 'Workshop', quantity: 2, price: 1250, total: 3000 },
    { quantity: 1, price: 5, tax: null },
  ]);
  expect(await firm.call('items.options', { query: 'ws' })).toMatchObject([{ price: 1250, tax: { value2: 20 } }]);
  await expect(firm.draft({ services: [{ price: 1 }] })).rejects.toMatchObject({ status: 400 });
});
