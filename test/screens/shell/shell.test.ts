import { expect, onTestFinished, test, vi } from 'vitest';
import { loadAllResources } from '../../../src/resources/index.ts';
import { newWorkspace, openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';

const route = '/income/invoices';

test('every resource has a list, and a form if it has fields', async () => {
  const ui = await openConsole(await newWorkspace());
  for (const { route: list, fields } of await loadAllResources()) {
    expect(await ui.go(list), list).toContain('/ Search');
    if (fields.length > 0) expect(await ui.press('n'), list).toContain('^S Save');
  }
});

test('the menu, the palette and the help lead to screens, records and keys', async () => {
  const { workspace, addInvoice } = await workspaceWithAgreement();
  await addInvoice(100, { isSent: true, issuedate: '2026-01-05' });
  const ui = await openConsole(workspace, { route: '/business/agreements' });
  await ui.waitFor('1 overdue');
  expect(await ui.press('mj<enter>')).toContain('Business › Customers');
  expect(await ui.press(':inv-00001<enter>')).toContain('OVERDUE');
  expect(await ui.press('?')).toMatch(/p +Add payment/);
  expect(await ui.press('<esc>:add pay<enter>')).toContain('Add payment · INV-00001');
  expect(await ui.press('<esc>:/nowhere<enter>')).toContain('There is no screen at /nowhere');
});

test('a key repaints only the lines that change, and quitting restores the terminal', async () => {
  const { workspace, addInvoice } = await workspaceWithAgreement();
  for (const price of [1, 2, 3]) await addInvoice(price);
  const ui = await openConsole(workspace, { route });
  expect([ui.terminal.buffer.active.type, ui.stdin.isRaw]).toEqual(['alternate', true]);
  ui.written.length = 0;
  await ui.press('j');
  expect(ui.written.join('').split('\x1b[2K')).toHaveLength(3);
  await ui.press('<ctrl-c>');
  await ui.finished;
  const { buffer, modes } = ui.terminal;
  expect([buffer.active.type, modes.bracketedPasteMode, ui.stdin.isRaw]).toEqual(['normal', false, false]);
});

test('NO_COLOR leaves no colour, and the selection still shows', async () => {
  const { workspace, addInvoice } = await workspaceWithAgreement();
  await addInvoice(1, { isSent: true });
  const ui = await openConsole(workspace, { route, env: { NO_COLOR: '1' } });
  expect(ui.screen()).toMatch(/▸ +1 .*INV-00001/);
  expect(ui.written.join('')).not.toMatch(/\[(3[0-8]|9[0-7])[;m]/);
});

test('the side bar shows on a wide terminal and folds on a narrow one, in French too', async () => {
  const ui = await openConsole(await newWorkspace({ COMPTOIR_LANG: 'fr' }), { route, columns: 140, rows: 40 });
  expect(ui.screen()).toMatch(/▸ +Factures +│/);
  const narrow = await ui.resize(80, 24);
  expect(narrow).not.toContain('│');
  expect(narrow).toMatch(/\[Tout\] Brouillon.*En retard[\s\S]*\? Aide +v\d/);
});

test('the next screen replaces the last in one update, with no blank between them', async () => {
  const { workspace } = await workspaceWithAgreement();
  const ui = await openConsole(workspace, { route: '/business/customers' });
  // The console gives up on a slow screen, and how slow this machine is must not count.
  const { setTimeout: realTimeout } = globalThis;
  const patient = vi.spyOn(globalThis, 'setTimeout');
  patient.mockImplementation((run, delay) => realTimeout(run, delay > 100 ? 600_000 : delay));
  onTestFinished(() => patient.mockRestore());
  for (const key of ['e', '<esc>']) {
    const before = ui.written.length;
    await ui.press(key);
    expect(ui.written.slice(before)).toEqual([expect.stringContaining('Lumen SAS')]);
  }
});
