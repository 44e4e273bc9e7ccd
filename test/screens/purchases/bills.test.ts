import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ciiBill, plainPdf } from '../../support/bills.ts';
import { emptyWorkspace, openConsole } from '../../support/console.ts';

async function openSample(route) {
  const workspace = emptyWorkspace();
  await workspace.openSample({});
  return { ui: await openConsole(workspace, { route }), call: workspace.client.call };
}

test('a folder is imported: a stranger is offered to be created, and a plain PDF opens the form', async () => {
  const { ui, call } = await openSample('/payments/bills');
  mkdirSync(join(ui.cwd, 'in'));
  writeFileSync(join(ui.cwd, 'in', 'a.xml'), ciiBill({ buyerSiren: '000111112' }));
  writeFileSync(join(ui.cwd, 'in', 'b.pdf'), await plainPdf());
  await ui.press('Iin<enter>');
  await ui.waitFor('Create this supplier');
  await ui.press('y');
  await ui.waitFor('New bill');
  await ui.press('nimbus<enter>NH-9<tab><tab>Backups<tab><tab><ctrl-u>40<ctrl-s>');
  await ui.waitFor('2 bills imported');
  expect((await call('bills.list', { sort_by: 'id', sort_dir: 'DESC', size: 2 })).rows).toMatchObject([
    { number: 'NH-9', net: 40, attachment: expect.stringMatching(/\.pdf$/) },
    { number: 'F-2026-011', supplier: { label: 'Zoé Fictive Conseil' } },
  ]);
});

test('the board shows a bill that differs, and approving it starts on No', async () => {
  const { ui, call } = await openSample('/month-end');
  expect(await ui.press('<tab>')).toMatch(/Tamaris Conseil +AGR-00005 +Differs +19\.5 +€14,430\.00 +€740\.00/);
  expect(await ui.press('<down>a')).toMatch(/€740\.00 more/);
  await ui.press('<enter>');
  expect((await call('bills.list', { status: 'received', supplier: 'tamaris' })).total).toBe(1);
});

test('a run shows what it pays and what it leaves, and then saves its file', async () => {
  const { ui } = await openSample('/payments/runs');
  expect(await ui.press('n<ctrl-s>')).toMatch(/1 transfer, for €11,232\.00[\s\S]*BDN-2210[\s\S]*Okapi EURL/);
  expect(await ui.press('y<enter>')).toMatch(/▸ .*RUN2/);
  expect(readdirSync(ui.cwd)).toEqual([expect.stringMatching(/^RUN2-\d+\.xml$/)]);
});

test('a bill is imported from the board, and from the list, where the cursor then stands on it', async () => {
  const { ui, call } = await openSample('/month-end');
  writeFileSync(join(ui.cwd, 'a.xml'), ciiBill({ buyerSiren: '000111112' }));
  const before = (await call('bills.list', {})).total;
  await ui.press('<tab>Ia.xml<enter>');
  await ui.waitFor('Create this supplier');
  expect(await ui.press('y')).toContain('1 bill imported');
  await ui.press('<enter>');
  expect((await call('bills.list', {})).total).toBe(before + 1);
  await ui.visit('/payments/bills');
  writeFileSync(join(ui.cwd, 'b.xml'), ciiBill({ buyerSiren: '000111112', number: 'F-2026-012' }));
  await ui.press('GIb.xml<enter>');
  await ui.waitFor('1 bill imported');
  expect(await ui.press('<esc>')).toMatch(/▸ .*F-2026-012/);
});
