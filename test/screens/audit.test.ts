import { expect, test } from 'vitest';
import { newWorkspace, openConsole } from '../support/console.ts';
import { workspaceWithAgreement } from '../support/console-records.ts';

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
  expect(entry).toMatch(/rate +- 1\s+\+ 2/);
  const history = await ui.press('<enter>');
  expect(history).toContain('Created');
  expect(history).not.toContain('Main account');
});

test('an entry names the statuses that a record went through', async () => {
  const { workspace, client, agreement } = await workspaceWithAgreement();
  await client.call('agreements.update', { id: agreement.id, status: 2 });
  const ui = await openConsole(workspace, { route: '/settings/audit' });
  expect(await ui.press('<enter>')).toMatch(/status +- Active\s+\+ Closed/);
});
