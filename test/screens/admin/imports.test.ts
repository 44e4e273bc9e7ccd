import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fileKeys } from '../../../screens/kit/list/file-keys.ts';
import { loadRouteMap } from '../../../screens/route-map.tsx';
import { loadAllResources, loadResource } from '../../../src/resources/index.ts';
import { newWorkspace, openConsole } from '../../support/console.ts';
import { lumen } from '../../support/firm.ts';

const file = (text) => ({ name: 'file.csv', bytes: Buffer.from(text) });

it('previews a file, shows its errors, maps a header, imports it and exports the filtered list', async () => {
  const workspace = await newWorkspace();
  const ui = await openConsole(workspace, { route: '/business/customers' });
  const write = (email) =>
    writeFileSync(
      join(ui.cwd, 'in.csv'),
      `Enseigne;Prénom;E-mail;Adresse;SIREN\nBöhmerwald;Zoé;${email};x;1\nOkapi;Léo;l@o.example;y;2\n`,
    );
  write('nobody');
  expect(await ui.press('I')).toContain('Press o to choose');
  expect(await ui.press('oin.csv<enter>')).toContain('No column was found for company');
  expect(await ui.press('fEnseigne=company<ctrl-s>')).toContain('Line 2, E-mail');
  write('z@b.example');
  expect(await ui.press('r')).toMatch(/Customers: 2 to add.*New\s+Böhmerwald/s);
  expect((await workspace.client.call('contacts.list', {})).total).toBe(0);
  expect(await ui.press('<enter>')).toMatch(/Customers: 2 added.*CUS-00002/s);

  await ui.press('/okapi<enter>X<down><enter><enter>');
  const exported = readFileSync(join(ui.cwd, 'customer-list-2026-12-01.csv'), 'utf8');
  expect(exported.trim().split('\n')).toEqual([expect.stringContaining('username'), expect.stringContaining('Okapi')]);
});

async function openReconciliation(...lines) {
  const workspace = await newWorkspace();
  const { client } = workspace;
  await client.call('contacts.create', lumen);
  const invoices =
    'number,customer,issuedate,name,price\nFA-101,lumen,2026-11-02,Work,15210\nFA-102,lumen,2026-11-03,Work,7800';
  await client.call('imports.run', { kind: 'invoice', file: file(invoices) });
  const ui = await openConsole(workspace, { route: '/banking/reconcile' });
  writeFileSync(join(ui.cwd, 'bank.csv'), ['date,amount,label', ...lines].join('\n'));
  for (const keys of ['I', 'obank.csv<enter>', '<enter>']) await ui.press(keys);
  const booked = async () =>
    (await client.call('transactions.list', { sort_by: 'id' })).rows.map(({ amount }) => amount);
  return { ui, booked, client };
}

it('accepts a proposal with one key, and undoes it with another', async () => {
  const { ui, booked } = await openReconciliation('2026-11-27,15210.00,VIR FA-101');
  expect(await ui.press('r')).toMatch(/Pay FA-101 \(Lumen SAS\)\s+The bank quotes the number/);
  expect(await ui.press('<enter>')).toContain('Nothing to match');
  expect(await booked()).toEqual([15210]);
  expect(await ui.press('u')).toContain('Pay FA-101');
  expect(await booked()).toEqual([]);
});

it('settles two invoices less a fee by hand', async () => {
  const { ui, booked } = await openReconciliation('2026-11-27,22985.00,VIR RECU');
  expect(await ui.press('p  ')).toMatch(/2 invoices: .*23.010.00.* · .*25.00.* short/);
  expect(await ui.press('<enter>')).toContain('A bank fee');
  expect(await ui.press('<enter>')).toContain('▸ Bank fees');
  await ui.press('<enter>');
  expect(await booked()).toEqual([15210, 7800, -25]);
});

it('books an expense by hand, with its VAT', async () => {
  const { ui, booked, client } = await openReconciliation('2026-11-27,-24.00,CB PAPETERIE');
  expect(await ui.press('epurch<enter>')).toContain('Of which VAT');
  await ui.press('4<enter>');
  expect([await booked(), (await client.call('expenses.get', { id: 1 })).vat]).toEqual([[-24], 4]);
});

it('has list keys that no resource’s action takes', async () => {
  const taken = (await loadAllResources()).flatMap(({ actions = [] }) => actions.map(({ key }) => key));
  const context = { app: { routeMap: await loadRouteMap() }, resource: await loadResource('invoice') };
  const keys = fileKeys(context).flatMap((binding) => binding.keys);
  expect(keys).toHaveLength(2);
  expect(keys.filter((key) => taken.includes(key))).toEqual([]);
});
