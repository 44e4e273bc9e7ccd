import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newWorkspace, openConsole } from '../../support/console.ts';
import { dataEngineer, lumen, november } from '../../support/firm.ts';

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
