import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plainPdf } from '../../support/bills.ts';
import { newWorkspace, openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';
import { dataEngineer, legalDetails, lumen, november } from '../../support/firm.ts';

test('a month is approved, billed, locked and exported from its board', async () => {
  const workspace = await newWorkspace();
  const { call } = workspace.client;
  await call('settings.updateCompanyInfo', {
    siren: '123456782',
    tax: 'FR11123456782',
    address: '3 rue Neuve',
    postalCode: '59000',
    city: 'Lille',
  });
  await call('contacts.create', lumen);
  await call('agreements.create', {
    customer: 'lumen',
    inHouse: true,
    start: '2026-11-01',
    end: '2026-12-31',
    status: 1,
    services: [dataEngineer],
  });
  await call('timesheets.create', { customer: 'lumen', month: '2026-11', entries: november });
  const ui = await openConsole(workspace, { route: '/month-end' });

  expect(ui.screen()).toMatch(/November 2026[\s\S]*Draft +19\.5 +€12,675\.00 +€2,535\.00/);
  expect(ui.screen()).toMatch(/November 2026 › +Draft 1/);
  expect(ui.offeredKeys()).toContain('!');
  expect(await ui.press('a')).toContain('To bill');
  expect(await ui.press('<enter>')).toMatch(/TS-00001 +APPROVED/);
  await ui.press('<esc>');
  expect(await ui.press('b<tab><space><ctrl-s>')).toContain('Lumen SAS · €15,210.00 · created, issued');
  expect(ui.screen()).toContain('[ No ]');
  expect(await ui.press('y')).toContain('1 invoice done.');
  expect(await ui.press('<enter>')).toContain('INV-00001 Sent');
  expect(await ui.press('Ly')).toMatch(/November 2026\.[\s\S]*November 2026 › locked/);
  await ui.press('J<ctrl-s><enter>');
  expect(readdirSync(ui.cwd)).toEqual(['123456782FEC20261231.txt']);
  expect(await ui.press('<right>')).toMatch(/December 2026[\s\S]*Missing/);
  expect(await ui.press('<enter>')).toMatch(/New timesheet[\s\S]*Lumen SAS[\s\S]*December 2026/);
  expect(await ui.press('w<ctrl-s><enter>')).toMatch(/‹ December 2026 ›[\s\S]*Draft +22/);
  expect(await ui.press('b')).toContain('Nothing is ready to bill.');
});

test('the board returns one claim of a row, and approves the claims and the timesheets that are marked', async () => {
  const { workspace, client } = await workspaceWithAgreement();
  await client.call('settings.updateCompanyInfo', legalDetails);
  const entries = [{ service: 1, dayOfMonth: 2, day: 1 }];
  await client.call('timesheets.create', { customer: 'lumen', month: '2026-11', entries });
  const file = { name: 'receipt.pdf', bytes: await plainPdf() };
  const { fileName: attachment } = await client.call('files.uploadFile', { file });
  for (const [description, date, rebill] of [
    ['Train', '2026-10-29', true],
    ['Hotel', '2026-11-03', true],
    ['Lunch', '2026-11-04', false],
    ['Taxi', '2026-12-01', true],
  ]) {
    const { id } = await client.call('claims.create', {
      description,
      date,
      rebill,
      amount: 50,
      agreement: 1,
      attachment,
    });
    await client.call('claims.submit', { id });
  }
  const statuses = async () =>
    (await client.call('claims.list', { sort_by: 'id', sort_dir: 'ASC' })).rows.map(({ status }) => status);
  const ui = await openConsole(workspace, { route: '/month-end' });

  expect(await ui.press('ja')).toMatch(/Approve these 2 claims\?[\s\S]*Train[\s\S]*Hotel/);
  await ui.press('nRj<enter>No receipt<enter>');
  expect(await statuses()).toEqual(['submitted', 'draft', 'submitted', 'submitted']);
  expect(await ui.press('*a')).toMatch(/Approve these 2 claims\?[\s\S]*Train[\s\S]*Lunch/);
  expect(await ui.press('y')).not.toMatch(/To approve|✓.*Lumen/);
  expect(await statuses()).toEqual(['approved', 'draft', 'approved', 'submitted']);
});

test('the board names an employee who has no timesheet', async () => {
  const { workspace, client } = await workspaceWithAgreement();
  const entries = [{ service: 1, dayOfMonth: 2, day: 1 }];
  await client.call('timesheets.create', { customer: 'lumen', month: '2026-11', entries });
  const hugo = { username: 'hugo', email: 'hugo@example.com', firstname: 'Hugo', lastname: 'Factice' };
  await client.call('users.create', { ...hugo, role: 'employee', status: 1 });
  const ui = await openConsole(workspace, { route: '/month-end' });
  expect(ui.screen()).toMatch(/No timesheet, and days to explain: Hugo Factice\.\n.*1 day/);
});
