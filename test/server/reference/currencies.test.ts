import { expect, test } from 'vitest';
import { openFirmWithDollars } from '../../support/money.ts';
import { textOf } from '../../templates/pdf/read-pdf.ts';

const inDollars = { currency: 'USD', services: [{ name: 'Audit', price: 100 }] };

test('a payment stated in another currency than its invoice is refused', async () => {
  const { issued, refusal } = await openFirmWithDollars();
  const { id } = await issued(inDollars);
  expect((await refusal('revenues.create', { invoice: id, amount: 24, currency: 'EUR' })).errors.currency).toContain(
    'USD',
  );
});

test('what the bank booked stays when it is typed again with a new amount', async () => {
  const { call, issued, balances } = await openFirmWithDollars();
  const { id } = await call('revenues.create', { invoice: (await issued(inDollars)).id, amount: 30 });
  const corrected = await call('revenues.update', { id, amount: 31, accountAmount: 24 });
  expect(await balances()).toEqual([24, 0]);
  const sentBack = await call('revenues.update', { ...corrected, amount: 62 });
  expect(sentBack).toMatchObject({ accountAmount: 48, notices: [{ code: 'reconverted' }] });
});

test('a catalogue price on a foreign invoice gives a warning', async () => {
  const { call, draft } = await openFirmWithDollars();
  await call('items.create', { sku: 'AUD', name: 'Audit', salePrice: 100, tax: '20%' });
  expect((await draft({ currency: 'USD', services: [{ item: 'AUD' }] })).notices).toMatchObject([
    { code: 'item-price' },
  ]);
  expect((await draft({ services: [{ item: 'AUD' }] })).notices).toBeUndefined();
});

test('statement lines fix the currency of their account, and its precision', async () => {
  const { call, refusal } = await openFirmWithDollars();
  const file = { name: 'bank.csv', bytes: Buffer.from('Date,Label,Amount\n2026-11-02,Fee,-12.50\n') };
  await call('statements.import', { account: 'Dollars', file });
  expect(await refusal('accounts.update', { id: 'Dollars', currency: 'EUR' })).toMatchObject({ status: 422 });
  expect(await refusal('currencies.update', { id: 'USD', precision: 0 })).toMatchObject({ status: 422 });
  expect(await call('accounts.update', { id: 'Dollars', balance: 5 })).toMatchObject({ balance: 5 });
});

test('a draft prints the exchange rate that it would be issued at', async () => {
  const { call, draft } = await openFirmWithDollars();
  const { id } = await draft(inDollars);
  await call('currencies.update', { id: 'USD', rate: 2 });
  expect(await textOf(await call('invoices.export', { id }))).toContain('1 EUR = 2 USD');
});

test('the default currency is not deleted, and nobody is told to disable it', async () => {
  const { refusal } = await openFirmWithDollars();
  const { code, detail } = await refusal('currencies.delete', { id: 'EUR' });
  expect(code).toBe('in-use');
  expect(detail).toContain('agreements (1)');
  expect(detail).not.toMatch(/disable/i);
});
