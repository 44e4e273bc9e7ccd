import { expect, test } from 'vitest';
import { emptyWorkspace, newWorkspace, openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';

test('no name is cut to make room for a lesser column, and a wide list of invoices says what is due', async () => {
  const workspace = emptyWorkspace({ COMPTOIR_LANG: 'fr' });
  await workspace.setUpSample({});
  const ui = await openConsole(workspace);
  for (const route of ['/business/suppliers', '/business/vendors', '/income/revenues', '/settings/users'])
    expect(await ui.visit(route), route).not.toContain('…');
  await ui.resize(140, 40);
  expect(await ui.visit('/income/invoices')).toMatch(/Montant TTC.*Reste dû/);
});

test('a new company is told where to start, and is shown no chart of nothing', async () => {
  const ui = await openConsole(await newWorkspace());
  expect(ui.screen()).toContain('To start, press m and add a customer');
  for (const route of ['/', '/reports', '/reports/vat']) expect(await ui.visit(route), route).not.toContain('┤');
  expect(await ui.visit('/income/credit-notes')).toContain('press A on an issued invoice');
  expect(await ui.visit('/banking/transactions')).toContain('No transaction yet.');
  for (const route of ['/settings/mail', '/message/inbox']) {
    await ui.visit(route);
    expect(ui.offeredKeys().filter((key) => key === 'space' || key === '*')).toEqual([]);
  }
  await ui.visit('/business/agreements/create');
  expect(await ui.press('<enter>')).toContain('▸ + New customer');
});

test('the total of a list is not shown as that of its marked rows', async () => {
  const { workspace, addInvoice } = await workspaceWithAgreement();
  for (const price of [100, 200]) await addInvoice(price);
  const ui = await openConsole(workspace, { route: '/income/invoices' });
  expect(ui.screen()).toContain('Total €360.00');
  expect(await ui.press('<space>')).toMatch(/1 marked$/m);
});

test('a dialog shows its button above its summary, and lists its keys', async () => {
  const ui = await openConsole(await newWorkspace(), { route: '/settings/contacts' });
  expect(await ui.press('<enter>')).toMatch(/\[ Save \][\s\S]*CUS-00001/);
  expect(await ui.press('<f1>')).toMatch(/Keys of this screen[\s\S]*\^S +Save/);
  expect(await ui.press('<enter>')).not.toContain('Keys of this screen');
  expect(await ui.press('<ctrl-u>C-<ctrl-s>')).toContain('C-00001');
});

test('a mail template is edited in all the room that there is', async () => {
  const ui = await openConsole(await newWorkspace(), { route: '/settings/emailtemplate', columns: 140, rows: 40 });
  expect(ui.screen()).not.toContain('…');
  expect(await ui.press('<tab><enter>P.S.')).toMatch(/ │ P\.S\.[\s\S]*\[ Save \]/);
});

test('a question says what is at stake: a draft that sending issues, or a payment and not its invoice', async () => {
  const { workspace, client, addInvoice } = await workspaceWithAgreement();
  const { id } = await addInvoice(100);
  const ui = await openConsole(workspace, { route: '/income/invoices' });
  expect(await ui.press('E')).toContain('No outgoing mail is set up');
  await client.call('mailSettings.update', { url: `file://${ui.cwd}`, from: 'claire@example.com' });
  expect(await ui.press('<enter>E')).toMatch(
    /To Lumen SAS <lumen@example.com> · €120.00[\s\S]*credit note[\s\S]*\[ No \]/,
  );
  await client.call('invoices.markSent', { id });
  await client.call('revenues.create', { invoice: id, amount: 50 });
  expect(await ui.press('<esc>rE')).toMatch(/email to customer\? +│/);
  expect(ui.screen()).not.toContain('credit note');
  await ui.press('<esc>');
  await ui.visit('/income/revenues');
  expect(await ui.press('d')).toContain('Delete · Revenue INV-00001');
});

test('a trail too long for the top bar keeps the name of the record', async () => {
  const workspace = await newWorkspace({ COMPTOIR_LANG: 'fr' });
  const { uid } = await workspace.client.call('permissions.get', { id: '/' });
  const ui = await openConsole(workspace, { route: `/settings/permission/${uid}/update` });
  expect(ui.screen()).toMatch(/^ Droits des écrans › Modifier le droit d’écran · Tableau de bord/);
});
