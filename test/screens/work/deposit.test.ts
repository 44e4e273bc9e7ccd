import { expect, test } from 'vitest';
import { openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';

test('a deposit is taken on an agreement’s page, and an edited draft goes on deducting it', async () => {
  const { workspace, client } = await workspaceWithAgreement();
  await client.call('agreements.update', { id: 1, services: [{ id: 1, customerTax: '20%' }] });
  const page = await openConsole(workspace, { route: '/business/agreements/1/view' });
  expect(await page.press('%<tab>1000<ctrl-s>')).toContain('Deposit invoice drafted. INV-00001');
  expect(await page.press('<enter>')).toMatch(/INV-00001 +Deposit/);
  expect(await page.press('c')).toContain('cannot be duplicated');
  await client.call('invoices.markSent', { id: 1 });
  expect(await page.press('<esc>')).toMatch(/Deposits[\s\S]*INV-00001 .*€1,000.00 +€1,000.00/);

  await client.call('invoices.create', { customer: 'lumen', services: [{ name: 'Audit', price: 5000, tax: '20%' }] });
  const list = await openConsole(workspace, { route: '/income/invoices', columns: 120 });
  expect(await list.press('')).toMatch(/INV-00001 .* Deposit/);
  const form = await list.press('e');
  expect(form).toContain('Before deposits');
  expect(form).not.toContain('Less deposit');
});
