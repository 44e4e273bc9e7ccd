import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { emptyWorkspace, newWorkspace, openConsole, PASSWORD } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';
import { november } from '../../support/firm.ts';
import { person } from '../../support/people.ts';

async function consultantWorkspace() {
  const home = mkdtempSync(join(tmpdir(), 'comptoir-roles-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const { workspace, client } = await workspaceWithAgreement({ COMPTOIR_HOME: home });
  const { notices, uid } = await client.call('users.create', person('nadia'));
  await client.call('timesheets.create', { customer: 'lumen', month: '2026-11', consultant: uid, entries: november });
  const route = notices[0].message.match(/\/account\/activation\/[^\s']+/)[0];
  const { token } = await client.call('tokens.create', { name: 'admin' });
  const admin = emptyWorkspace({ COMPTOIR_HOME: home, COMPTOIR_TOKEN: token });
  await workspace.signOut();
  await (await openConsole(workspace, { route })).press(`${PASSWORD}<enter>${PASSWORD}<enter>`);
  await workspace.signIn({ username: 'nadia', password: PASSWORD });
  return { workspace, admin: admin.client };
}

test('a consultant is offered nothing that the server would refuse, and is told why on trying', async () => {
  const ui = await openConsole((await consultantWorkspace()).workspace, {
    route: '/timesheet',
    columns: 140,
    rows: 40,
  });
  expect(ui.screen()).toContain('TS-00001');
  for (const shown of [ui.screen(), await ui.press('?'), await ui.press('<esc>:e')])
    expect(shown).not.toMatch(/Approve |Reopen|Generate invoices/);
  expect(await ui.press('<esc>a')).toContain('Your role does not allow “Approve”');

  const form = await ui.press('e');
  expect(form).toContain('Data engineer');
  expect(form).not.toContain('Consultant');
  expect(await ui.press('<esc>S')).toMatch(/handed in[\s\S]*TS-00001.* Handed in/);
});

test('a consultant’s new timesheet starts on its month, with the customer of the last one', async () => {
  const ui = await openConsole((await consultantWorkspace()).workspace, { route: '/timesheet' });
  expect(await ui.press('n')).toMatch(/Lumen SAS.*\n ▸ Month/);
  expect(await ui.press('<tab>w<ctrl-s><enter>')).toMatch(/TS-00002 +Lumen SAS.*2026-12 +22/);
});

test('an open console drops what its role has just lost', async () => {
  const { workspace, admin } = await consultantWorkspace();
  const ui = await openConsole(workspace, { route: '/timesheet', columns: 140, rows: 40 });
  expect(ui.screen()).toContain('Inbox');
  await admin.call('roles.update', { id: 'ROLE_CONSULTANT', permissions: [] });
  await ui.press('r');
  expect(await ui.waitFor('Your role may not open /timesheet')).not.toContain('Inbox');
});

test('an invitation that no mail carries can be copied in one piece', async () => {
  const ui = await openConsole(await newWorkspace(), { route: '/settings/users/create' });
  expect(await ui.press('tom<tab>tom@example.com<tab>Tom<tab>Essai<tab>bill')).toMatch(/(?<!ROLE_)Biller/);
  await ui.press('<enter><ctrl-s>');
  await ui.press('<enter>');
  await ui.waitFor('Press Enter');
  expect(ui.written.join('')).toMatch(/\ncomptoir open \S+tom@example\.com\n/);
  await ui.press('<enter>');
  await ui.waitFor(/tom .*Pending/);
});

test('the list of roles and its questions call a built-in role by its title', async () => {
  const ui = await openConsole(await newWorkspace({ COMPTOIR_LANG: 'fr' }), { route: '/settings/roles' });
  expect(ui.screen()).toMatch(/Gestionnaire de facturation +Gestion et rapports/);
  expect(await ui.press('jd')).toContain('Supprimer · Rôle Gestionnaire de facturation');
  expect(ui.screen()).not.toContain('ROLE_');
  expect(await ui.press('<esc>e')).toContain('Modifier le rôle · Gestionnaire de facturation');
});
