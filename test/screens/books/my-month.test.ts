import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emptyWorkspace, openConsole } from '../../support/console.ts';

async function signedInAs(as) {
  const workspace = emptyWorkspace({ COMPTOIR_TODAY: '2026-12-22' });
  await workspace.openSample({ as });
  const ui = await openConsole(workspace);
  return { ui, month: () => workspace.client.call('myMonth.get', { month: '2026-12' }) };
}

test('a plain month takes two keys from a consultant’s home', async () => {
  const { ui, month } = await signedInAs('ines');
  expect(ui.route()).toBe('/my-month');
  await ui.press('wS');
  expect(await month()).toMatchObject({ timesheets: [{ status: 1 }], totals: { worked: 22, unexplained: 0 } });
});

test('two customers, two days of leave and a receipt, from one screen', async () => {
  const { ui, month } = await signedInAs('maelle');
  writeFileSync(join(ui.cwd, 'train.pdf'), 'A ticket');
  await ui.press('W<tab>w<right>a<tab><tab>03-12-2026<ctrl-s>');
  await ui.press('c<tab>Train<tab>200<tab><tab><enter>train.pdf<enter><ctrl-s>');
  expect(await ui.press('S')).toContain('22 working days: 20 worked, 2 absent, 0 unexplained');
  expect(ui.route()).toBe('/my-month');
  expect(await month()).toMatchObject({
    timesheets: [{ status: 1 }, { status: 1 }],
    absences: [{ days: 2 }],
    claims: [{ amount: 200, status: 'submitted' }],
  });
});
