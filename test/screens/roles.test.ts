import { expect, test } from 'vitest';
import { openConsole, PASSWORD } from '../support/console.ts';
import { workspaceWithAgreement } from '../support/console-records.ts';
import { november } from '../support/firm.ts';
import { person } from '../support/people.ts';

async function consultantWorkspace() {
  const { workspace, client } = await workspaceWithAgreement();
  const { notices, uid } = await client.call('users.create', person('nadia'));
  await client.call('timesheets.create', { customer: 'lumen', month: '2026-11', consultant: uid, entries: november });
  const route = notices[0].message.match(/\/account\/activation\/[^\s']+/)[0];
  await workspace.signOut();
  await (await openConsole(workspace, { route })).press(`${PASSWORD}<enter>${PASSWORD}<enter>`);
  await workspace.signIn({ username: 'nadia', password: PASSWORD });
  return workspace;
}

test('a consultant is offered nothing that the server would refuse, and is told why on trying', async () => {
  const ui = await openConsole(await consultantWorkspace(), { route: '/timesheet', columns: 140, rows: 40 });
  expect(ui.screen()).toContain('TS-00001');
  for (const shown of [ui.screen(), await ui.press('?'), await ui.press('<esc>:e')])
    expect(shown).not.toMatch(/Approve |Reopen|Generate invoices/);
  expect(await ui.press('<esc>a')).toContain('Your role does not allow “Approve”');

  const form = await ui.press('e');
  expect(form).toContain('Data engineer');
  expect(form).not.toContain('Consultant');
});
