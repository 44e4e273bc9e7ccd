import { expect, test } from 'vitest';
import { newWorkspace, openConsole } from '../../support/console.ts';
import { dataEngineer, legalDetails, lumen, november } from '../../support/firm.ts';

test('findings show on the board and the draft, and before each question', async () => {
  const workspace = await newWorkspace();
  const { call } = workspace.client;
  await call('settings.updateCompanyInfo', legalDetails);
  await call('settings.updateInvoice', { strict: true });
  await call('contacts.create', { ...lumen, terms: '90' });
  const dates = { start: '2026-11-01', end: '2026-12-31' };
  await call('agreements.create', { customer: 'lumen', inHouse: true, status: 1, ...dates, services: [dataEngineer] });
  await call('timesheets.create', { customer: 'lumen', month: '2026-11', entries: november });
  const ui = await openConsole(workspace, { route: '/month-end' });
  const tooLong = '! It falls due on 2027-03-01';

  expect(ui.screen()).toMatch(/! +AGR-00001/);
  expect(ui.screen()).toContain(tooLong);
  expect(await ui.press('a')).toMatch(/Approve · TS-00001[\s\S]*! It falls due[\s\S]*\[ No \]/);
  expect(await ui.press('<enter>')).toContain('Draft 1');
  expect(await ui.press('ay')).toContain('To bill');
  expect(await ui.press('b<tab><space><ctrl-s>')).toMatch(/! TS-00001 · It falls due[\s\S]*created, left as a draft/);
  expect(await ui.press('y')).toContain('1 stays a draft');
  expect(await ui.press('<enter><enter>')).toMatch(/INV-00001 +DRAFT[\s\S]*! It falls due/);
  expect(await ui.press('i')).toMatch(/Mark sent · INV-00001[\s\S]*! It falls due[\s\S]*Yes, anyway +\[ No \]/);
  const issued = await ui.press('y');
  expect(issued).toMatch(/INV-00001 +SENT/);
  expect(issued).not.toContain(tooLong);
});
