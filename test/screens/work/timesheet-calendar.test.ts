import { expect, test } from 'vitest';
import { openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';
import { legalDetails } from '../../support/firm.ts';

async function november() {
  const firm = await workspaceWithAgreement();
  await firm.client.call('settings.updateCompanyInfo', legalDetails);
  const ui = await openConsole(firm.workspace, { route: '/timesheet/create' });
  await ui.press('lum<enter><<tab><tab>');
  return { ...firm, ui };
}

test('an empty calendar is refused, and shows the days off', async () => {
  const { ui } = await november();
  expect(await ui.press('<ctrl-s>')).toMatch(/11 {2}◦.*14 {2}·.*15 {2}·[\s\S]*Timesheet entries are required!/);
});

test('a cell cycles, takes a typed fraction and is clamped to one day', async () => {
  const { ui } = await november();
  expect(await ui.press('l<space>')).toContain('2 [1]');
  expect(await ui.press('<space>')).toContain('2 [½]');
  expect(await ui.press('<space>')).toContain('· 0 days');
  expect(await ui.press('1.7l0,25l.1')).toMatch(/2 {2}1 +3 {2}¼ +4 \[.1\][\s\S]*· 1.35 days/);
});

test('filling a second service takes only what the first left, and a duplicate keeps the days', async () => {
  const { ui, client } = await november();
  expect(await ui.press('l1l0.5<tab>w')).toMatch(/\(2 of 2\) +18.5 days[\s\S]*· 20 days/);
  await ui.press('<ctrl-s><enter>c<ctrl-s>');
  for (const id of [1, 2]) expect((await client.call('timesheets.get', { id })).days).toBe(20);
});

test('an edit changes the stored days, and an approved timesheet is locked', async () => {
  const { ui, client } = await november();
  await ui.press('w<ctrl-s><enter>el0<ctrl-s><enter>');
  expect((await client.call('timesheets.get', { id: 1 })).days).toBe(19);
  expect(await ui.press('ae')).toContain('An approver must reopen it first');
  expect(await ui.press('<enter>')).toMatch(/TS-00001 +APPROVED[\s\S]*November 2026 · 19 days/);
});

test('a draft is handed in from its own page, and an invoiced timesheet offers no reopening', async () => {
  const { ui, client } = await november();
  await ui.press('w<ctrl-s><enter>');
  await ui.visit('/timesheet/1/view');
  expect(await ui.press('S')).toMatch(/TS-00001 +HANDED IN/);
  await ui.press('a');
  expect(ui.offeredKeys()).toContain('o');
  await client.call('timesheets.generateInvoices', { id: 1 });
  await ui.press('r');
  expect(ui.offeredKeys()).not.toContain('o');
  expect(await ui.press('o')).toContain('The days of TS-00001 are invoiced.');
});

test('the marked timesheets are handed in, and not the one under the cursor', async () => {
  const { ui, client } = await november();
  await ui.press('w<ctrl-s><enter>');
  const first = await client.call('timesheets.get', { id: 1 });
  const entries = [{ service: first.entries[0].service, dayOfMonth: 1, day: 1 }];
  for (const month of ['2026-09', '2026-10'])
    await client.call('timesheets.create', { customer: 'lumen', month, entries });
  await ui.visit('/timesheet');
  await ui.press('rg<space><space>S');
  const { rows } = await client.call('timesheets.list', { sort_by: 'id' });
  expect(rows.map(({ status }) => status)).toEqual([0, 1, 1]);
});

test('hours are typed in full, stop at 24, and leave the day to be filled', async () => {
  const { workspace, client } = await workspaceWithAgreement();
  await client.call('agreements.update', { id: 1, services: [{ id: 2, unit: 'hour' }] });
  const ui = await openConsole(workspace, { route: '/timesheet/create' });
  await ui.press('lum<enter><<tab><tab><tab>');
  expect(await ui.press('l12.5l30')).toMatch(/2 {2}12.5 +3 \[24\][\s\S]*· 36.5 hours/);
  expect(await ui.press('<shift-tab>w')).toContain('20 days + 36.5 hours');
  await ui.press('<ctrl-s><enter>');
  expect((await client.call('timesheets.get', { id: 1 })).days).toBe(20);
});

test('saving a new timesheet does not flag its own days as overbooked', async () => {
  const { ui } = await november();
  const saved = await ui.press('w<ctrl-s>');
  expect(saved).toMatch(/Success![\s\S]*23 {2}1 /);
  expect(saved).not.toContain('1!');
});

test('generating the invoice is answered by yes or no, and its date can still be changed', async () => {
  const { ui, client } = await november();
  await ui.press('w<ctrl-s><enter>');
  expect(await ui.press('in')).not.toContain('Are you sure');
  expect((await client.call('invoices.list', {})).total).toBe(0);
  expect(await ui.press('i<up>2026-11-30<tab>y')).toContain('Press a on it');
  expect((await client.call('invoices.list', { dateStart: '2026-11-30', dateEnd: '2026-11-30' })).total).toBe(1);
});

test('filling keeps to the agreement’s dates, also once a day is typed', async () => {
  const { workspace, client } = await workspaceWithAgreement();
  await client.call('agreements.update', { id: 1, start: '2026-11-09' });
  const ui = await openConsole(workspace, { route: '/timesheet/create' });
  expect(await ui.press('lum<enter><<tab><tab>jl1w')).toContain('· 15 days');
});
