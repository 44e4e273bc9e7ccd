import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadRouteMap } from '../../screens/route-map.tsx';
import { matchRoute } from '../../screens/shell/route.ts';
import { newWorkspace, openConsole } from '../support/console.ts';
import { dataEngineer, lumen, okapi } from '../support/firm.ts';
import { bankAccount, dinar } from '../support/money.ts';

async function openBooks(route) {
  const workspace = await newWorkspace();
  const { call } = workspace.client;
  await call('contacts.create', lumen);
  await call('contacts.create', okapi);
  const period = { start: '2026-09-01', end: '2027-08-31', status: 1 };
  await call('agreements.create', { customer: 'lumen', supplier: 'okapi', ...period, services: [dataEngineer] });
  await call('invoices.create', {
    customer: 'lumen',
    services: [{ name: 'Days', quantity: 10, price: 650, tax: '20%' }],
  });
  await call('invoices.markSent', { id: 1 });
  return { call, open: () => openConsole(workspace, { route }) };
}

test('the plain resources have every spelling of their routes, and no form of their own', async () => {
  const { routes, overrides } = await loadRouteMap();
  const forms = ['expense', 'payments/suppliers', 'payments/vendors'].map((base) => `/payments/${base}`);
  forms.push('/banking/account', '/banking/transfers');
  forms.push(...['category', 'currency', 'tax', 'payment', 'items'].map((base) => `/business/${base}`));
  const paths = forms.flatMap((base) => [`${base}/create`, `${base}/1/update`, `${base}/1/duplicate`]);
  expect(paths.filter((path) => !matchRoute(routes, path))).toEqual([]);

  const plain = /^(expense|.*-payment|account|transfer|item|category|currency|tax|payment-method)$/;
  expect(overrides.filter(({ noun, form }) => form && plain.test(noun))).toEqual([]);
});

test('choosing a supplier fills in their agreement, and the transaction leads back to the payment', async () => {
  const ui = await (await openBooks('/payments/suppliers')).open();
  expect(await ui.press('n<enter>oka<enter>')).toContain('AGR-00001');
  await ui.press('<tab>1200<tab>200<ctrl-s><enter>');
  expect(ui.screen()).toMatch(/Okapi EURL +AGR-00001 +€1,200.00/);

  await ui.go('/banking/accounts');
  expect(await ui.press('t')).toMatch(/Okapi EURL +-€1,200.00/);
  await ui.press('<enter>');
  expect(ui.route()).toBe('/payments/suppliers/1/update');
});

test('the invoice picker of a revenue shows what each is due', async () => {
  const ui = await (await openBooks('/income/revenues')).open();
  expect(await ui.press('n<enter>lum<enter><enter>')).toMatch(/INV-00001 +€7,800.00/);
});

test('a receipt is attached by its path and opens from the list', async () => {
  const ui = await (await openBooks('/payments/expenses')).open();
  writeFileSync(join(ui.cwd, 'receipt.txt'), 'Printer ink');
  await ui.press(`n12${'<tab>'.repeat(10)}<enter>receipt.txt<enter>`);
  expect(await ui.press('<ctrl-s><enter>')).toMatch(/€12.00 .* txt/);
  await ui.press('v<enter>');
  expect(readFileSync(ui.opened[0], 'utf8')).toBe('Printer ink');
});

test('a credit note starts from the lines of its invoice, and needs a quantity', async () => {
  const { call, open } = await openBooks('/income/invoice/1/view');
  const ui = await open();
  expect(await ui.press('A<ctrl-s>')).toContain('required');
  expect(await ui.press('2<ctrl-s>')).toContain('CN-00001');
  expect(await ui.press('<enter>')).toMatch(/Total +€1,560.00/);
  await ui.press('x<enter>');
  expect(readdirSync(ui.cwd)).toEqual(['CN-00001.pdf']);
  expect((await call('invoices.get', { id: 1 })).amountDue).toBe(6240);
});

test('a credit dialog with its lines removed credits nothing', async () => {
  const { call, open } = await openBooks('/income/invoice/1/view');
  await (await open()).press('A<ctrl-d><ctrl-s>');
  expect((await call('creditNotes.list', {})).total).toBe(0);
});

test('cancelling asks first, and starts on No', async () => {
  const { call, open } = await openBooks('/income/invoices');
  const ui = await open();
  expect(await ui.press('C<ctrl-s>')).toContain('cannot be undone');
  await ui.press('<enter>');
  expect((await call('creditNotes.list', {})).total).toBe(0);
  expect(await ui.press('<ctrl-s><ctrl-y>')).toContain('CN-00001');
});

test('money follows its currency in every list, and dates follow the settings in a form', async () => {
  const { call, open } = await openBooks('/');
  await call('currencies.create', { ...dinar, symbolPosition: 'right', decimalMark: ',', thousandSeparator: '.' });
  await call('settings.updateLocalization', { date_format: 'YYYY-MM-DD' });
  await call('accounts.create', bankAccount('Tunis', 'TND'));
  await call('expenses.create', { amount: 1234.5, currency: 'TND', account: 'Tunis' });
  await call('transfers.create', { fromAccount: 'Tunis', toAccount: 1, amount: 2000 });
  const ui = await open();
  expect(await ui.go('/payments/expenses')).toContain('1.234,500 DT');
  expect(await ui.go('/banking/transfers')).toMatch(/2.000,000 DT +€593.30/);
  expect(await ui.go('/banking/accounts')).toContain('-3.234,500 DT');
  expect(await ui.go('/banking/transactions')).toContain('-1.234,500 DT');
  expect(await ui.press('<enter>')).toContain('2026-12-01');
});
