import { expect, test } from 'vitest';
import { loadAllResources } from '../../../src/resources/index.ts';
import { bankAccount, nimbus, openFirmWithDollars, yen } from '../../support/money.ts';

const hundredDollars = { currency: 'USD', services: [{ name: 'Audit', price: 100 }] };

test('paying 30 of a 100 USD invoice into a euro account leaves 70 USD due and books the euros', async () => {
  const firm = await openFirmWithDollars();
  const { id } = await firm.issued(hundredDollars);
  await firm.call('revenues.create', { invoice: id, amount: 30 });
  expect(await firm.invoice(id)).toMatchObject({ amountDue: 70, currency: { label: 'USD' } });
  expect((await firm.call('transactions.list')).rows).toMatchObject([{ amount: 24, currency: { label: 'EUR' } }]);

  await firm.call('revenues.create', { invoice: id, amount: 30, accountAmount: 23.5 });
  expect(await firm.balances()).toEqual([47.5, 0]);
});

test('a new exchange rate, tax rate or address changes no issued invoice and no past total', async () => {
  const firm = await openFirmWithDollars();
  const { id, services } = await firm.issued({ currency: 'USD' });
  await firm.call('revenues.create', { invoice: id, amount: 5000, account: 'Dollars' });
  await firm.call('expenses.create', { amount: 300, currency: 'USD' });
  const note = await firm.call('corrections.credit', { id, services: [{ name: 'Data engineer' }] });
  const books = () =>
    Promise.all([
      firm.invoice(id),
      firm.call('creditNotes.get', { id: note.id }),
      ...['dashboard.counters', 'reports.overview', 'reports.aged', 'reports.vat', 'transactions.list'].map((name) =>
        firm.call(name),
      ),
    ]);
  const before = await books();

  await firm.call('currencies.update', { id: 'USD', rate: 2 });
  await firm.call('taxes.update', { id: services[0].tax.value, rate: 25 });
  await firm.call('contacts.update', { id: 'lumen', address: '9 rue Neuve' });
  expect(await books()).toEqual(before);

  const line = { name: 'Gesture', price: 100, tax: services[0].tax };
  expect((await firm.call('corrections.credit', { id, services: [line] })).total).toBe(120);
});

test('a transfer is two transactions, converted between currencies', async () => {
  const firm = await openFirmWithDollars();
  const { id, toAmount } = await firm.call('transfers.create', { toAccount: 'Dollars', amount: 100 });
  expect(toAmount).toBe(125);
  await firm.call('transfers.update', { id, toAmount: 123.4 });
  expect(await firm.balances()).toEqual([-100, 123.4]);
  expect((await firm.call('transactions.list', { account: 'Dollars' })).rows).toMatchObject([
    { amount: 123.4, category: null, source: { type: 'transfer', id } },
  ]);

  await firm.call('transfers.update', { id, fromAccount: 'Dollars', toAccount: 1 });
  expect(await firm.balances()).toEqual([80, -100]);
  await firm.call('transfers.delete', { id });
  expect(await firm.balances()).toEqual([0, 0]);
});

test('a transfer to the same account, or one that would arrive as nothing, is refused', async () => {
  const firm = await openFirmWithDollars();
  const same = await firm.refusal('transfers.create', { fromAccount: 1, toAccount: 1, amount: 1 });
  expect(same).toMatchObject({ status: 400, errors: { toAccount: expect.stringContaining('must differ') } });

  await firm.call('currencies.create', { ...yen, rate: 1000 });
  await firm.call('accounts.create', bankAccount('Yens', 'JPY'));
  const tiny = await firm.refusal('transfers.create', { fromAccount: 'Yens', toAccount: 1, amount: 1 });
  expect(tiny.errors).toEqual({ amount: 'converts to 0 EUR' });
});

test('what is in use cannot be deleted, and the refusal names what uses it', async () => {
  const firm = await openFirmWithDollars();
  await firm.call('contacts.create', nimbus);
  await firm.call('items.create', { sku: 'B', name: 'Book', salePrice: 20, tax: '5.5%' });
  await firm.call('vendorPayments.create', { user: 'nimbus', amount: 10, currency: 'USD', account: 'Dollars' });
  await firm.call('transfers.create', { toAccount: 'Dollars', amount: 10 });

  for (const [area, id, users] of [
    ['currencies', 'USD', 'accounts (1), payments (1)'],
    ['taxes', (await firm.call('items.get', { id: 'B' })).tax.value, 'items (1)'],
    ['categories', 'COSTS', 'agreements (1), payments (1)'],
    ['accounts', 'Dollars', 'payments (1), transfers (1)'],
    ['paymentMethods', 1, 'payments (1), transfers (1)'],
    ['contacts', 'nimbus', 'payments (1)'],
  ]) {
    const refusal = await firm.refusal(`${area}.delete`, { id });
    expect(refusal).toMatchObject({ status: 422, detail: expect.stringContaining(users) });
    expect(refusal.detail).toMatch(/disable/i);
  }
});

const areas = [
  'expenses',
  'supplierPayments',
  'vendorPayments',
  'accounts',
  'transfers',
  'transactions',
  'items',
].concat(['categories', 'currencies', 'taxes', 'paymentMethods', 'creditNotes']);

test('every column sorts, every filter runs, and a consultant may list none of it', async () => {
  const firm = await openFirmWithDollars();
  const consultant = await firm.signInAs('ROLE_CONSULTANT');
  await firm.call('transfers.create', { toAccount: 'Dollars', amount: 10 });
  const resources = (await loadAllResources()).filter(({ area }) => areas.includes(area));
  expect(resources).toHaveLength(areas.length);

  for (const { area, columns, ranges } of resources) {
    const filters = { query: 'a', totals: true, ...(ranges && { amountMin: 1, dateStart: '2020-01-01' }) };
    for (const { sort } of columns) await firm.call(`${area}.list`, { ...filters, sort_by: sort });
    expect((await consultant.refusal(`${area}.list`)).status).toBe(403);
  }
  expect((await firm.call('transactions.list', { totals: true })).totals).toMatchObject([
    { amount: -10 },
    { amount: 12.5 },
  ]);
});
