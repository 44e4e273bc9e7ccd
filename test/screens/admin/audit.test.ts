import { expect, test } from 'vitest';
import { newWorkspace, openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';

test('an entry shows its old and new values as text, and leads to its record’s history', async () => {
  const workspace = await newWorkspace();
  const { id } = await workspace.client.call('taxes.create', { name: 'Levy', rate: 1 });
  await workspace.client.call('accounts.update', { id: 1, bankName: 'Banque du Nord' });
  await workspace.client.call('taxes.update', { id, rate: 2, name: 'Levy \u001b[2J' });
  await workspace.client.call('settings.updateLocalization', { datetime_format: 'DD/MM/YYYY hh:mm' });
  const ui = await openConsole(workspace, { route: '/settings/audit' });

  const entry = await ui.press('j<enter>');
  expect(entry).toMatch(/\d\d\/\d\d\/\d{4} \d\d:\d\d$/m);
  expect(entry).toContain('Changed: tax Levy \ufffd[2J');
  expect(entry).toMatch(/Rate +- 1\s+\+ 2/);
  const history = await ui.press('<enter>');
  expect(history).toContain('Created');
  expect(history).not.toContain('Main account');
});

test('an entry names the statuses that a record went through', async () => {
  const { workspace, client, agreement } = await workspaceWithAgreement();
  await client.call('agreements.update', { id: agreement.id, status: 2 });
  const ui = await openConsole(workspace, { route: '/settings/audit' });
  expect(await ui.press('<enter>')).toMatch(/Status +- Active\s+\+ Closed/);
});

test('an entry spells amounts, days and references, and no stored name', async () => {
  const { workspace, client } = await workspaceWithAgreement();
  const line = { name: 'Audit', quantity: 1.5, price: 1000, tax: '20%' };
  const { id } = await client.call('invoices.create', { customer: 'lumen', issuedate: '2026-11-30', services: [line] });
  const route = `/settings/audit?table=invoices&recordId=${id}`;
  const ui = await openConsole(workspace, { route, columns: 140, rows: 40 });
  const lines = await ui.press('<enter>');
  expect(lines).toMatch(/Lines +\+ Name Audit · Quantity 1\.5 .* Price 1,000 · Tax VAT 20% \(1\)/);
  const created = await ui.press('<esc>j<enter>');
  expect(created).toMatch(/Customer +\+ Lumen SAS \(1\)/);
  expect(created).toMatch(/Invoice date +\+ 30 Nov 2026/);
  expect(created).toMatch(/Total +\+ 1,800\.00$/m);
  expect(created).toMatch(/Status +\+ Draft/);
  expect(lines + created).not.toContain('_');
});

test('an entry does not guess the decimals of an amount where a currency, even a deleted one, had others', async () => {
  const { workspace, client } = await workspaceWithAgreement();
  await client.call('currencies.create', {
    name: 'Yen',
    code: 'JPY',
    rate: 160,
    precision: 0,
    symbol: '¥',
    isdefault: 0,
    symbolPosition: 'left',
    decimalMark: '.',
    thousandSeparator: ',',
  });
  const { id } = await client.call('expenses.create', { amount: 1200, currency: 'JPY' });
  await client.call('expenses.delete', { id });
  await client.call('currencies.delete', { id: 'JPY' });
  const ui = await openConsole(workspace, { route: '/settings/audit?table=payments' });
  expect(await ui.press('<enter>')).toMatch(/Amount +- 1,200 in the smallest unit/);
});

test('an entry shows only the parts that changed, and choices by their labels', async () => {
  const { workspace, client } = await workspaceWithAgreement();
  const [kept, changed] = ['Kept', 'Changed'].map((name) => ({ name, price: 100, tax: '20%' }));
  const { id } = await client.call('invoices.create', { customer: 'lumen', services: [kept, changed] });
  const services = [kept, { ...changed, price: 120 }];
  await client.call('invoices.update', { id, services, discountType: 2, discountValue: 10 });
  const ui = await openConsole(workspace, { route: '/settings/audit' });
  // How much of the number fits depends on the length of today's date.
  expect(ui.screen()).toMatch(/\d\d:\d\d:\d\d +claire +Changed +invoice INV-/);
  const lines = await ui.press('<enter>');
  expect(lines).toMatch(/- Name Changed .*Price 100[\s\S]*\+ Name Changed .*Price 120/);
  expect(lines).not.toContain('Kept');
  expect(await ui.press('<esc>j<enter>')).toMatch(/Discount type +\+ Percent/);
});
