import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';

const route = '/income/invoices';
const headerOf = (screen) => screen.split('\n').find((line) => line.includes('Number'));

async function withInvoices(count) {
  const books = await workspaceWithAgreement();
  for (let index = 1; index <= count; index += 1) await books.addInvoice(100 * index);
  return books;
}

test('a list opens as it was left, and a saved view keeps a period that moves with the calendar', async () => {
  const { workspace, client } = await withInvoices(3);
  await client.call('invoices.update', { id: 1, issuedate: '2026-11-30' });
  await client.call('invoices.update', { id: 2, issuedate: '2026-10-01' });
  const ui = await openConsole(workspace, { route });
  expect(await ui.press('f<tab>2026-10<tab>11/2026<ctrl-s>')).toMatch(/From 01-10-2026 +To 30-11-2026[\s\S]*2 entries/);
  expect(await ui.press('flast m<enter><ctrl-s><tab>')).toMatch(/Period Last month\n[\s\S]*INV-00001[\s\S]*1 entry/);
  expect(await ui.press('V1Brouillons<enter>')).toContain('Saved.');

  const next = await openConsole(workspace, { route });
  expect(next.screen()).toMatch(/\[Draft\][\s\S]*Period Last month[\s\S]*1 entry/);
  expect(await next.press('<esc><shift-tab>')).toContain('3 entries');
  expect(await next.press('V1')).toContain('1 entry');
  await next.visit('/');
  await next.press(':brouillons<enter>');
  expect(next.screen()).toMatch(/\[Draft\][\s\S]*Period Last month/);
  expect(await next.press('V3<enter>V')).not.toContain('Brouillons');

  writeFileSync(join(workspace.folder, 'console', `${(await client.call('session.me', {})).uid}.json`), '{"lists":');
  expect((await openConsole(workspace, { route })).screen()).toContain('3 entries');
});

test('columns keep their place between tabs, can be chosen, and are never fewer on a wider terminal', async () => {
  const { workspace, client } = await withInvoices(12);
  await client.call('invoices.markSent', { id: 1 });
  const ui = await openConsole(workspace, { route });
  const header = headerOf(ui.screen());
  expect(headerOf(await ui.press('<tab><tab>'))).toBe(header);
  expect(header).not.toContain('Agreement');
  expect(headerOf(await ui.press('Kjjj<enter><esc>'))).toContain('Agreement');
  expect(headerOf((await openConsole(workspace, { route })).screen())).toContain('Agreement');

  await ui.visit('/business/customers');
  for (const rows of [24, 40]) {
    const counts = [];
    for (const columns of [80, 100, 119, 120, 140, 181, 182, 201, 202, 240])
      counts.push(
        headerOf(await ui.resize(columns, rows))
          .split('│')
          .find((part) => part.includes('Number'))
          .trim()
          .split(/ {2,}/).length,
      );
    expect(counts).toEqual(counts.toSorted((a, b) => a - b));
    expect(counts.at(-1)).toBeGreaterThan(counts[0]);
  }
});

test('a large terminal previews the record under the cursor, and a page can fit the height', async () => {
  const { workspace, client } = await withInvoices(30);
  const ui = await openConsole(workspace, { route, columns: 140, rows: 40 });
  await ui.press('j');
  await ui.waitFor(/INV-00029 +DRAFT +Lumen SAS[\s\S]*Audit +1 +€2,900.00/);

  await client.call('session.updatePreferences', { fitHeight: true, preview: false });
  const plain = await openConsole(workspace, { route, columns: 140, rows: 30 });
  expect(plain.screen()).toContain('Showing 1 to 23 of 30');
  expect(plain.screen()).not.toContain('DRAFT');
});

test('someone else’s invoice shows by itself, and the cursor stays on its record even at the end of the page', async () => {
  const { workspace, addInvoice } = await withInvoices(11);
  const [ui, atEnd] = [await openConsole(workspace, { route }), await openConsole(workspace, { route })];
  await ui.press('j');
  expect(await atEnd.press('zk<enter>G')).toMatch(/▸ +10 +INV-00002/);
  await addInvoice(5);
  expect(await ui.waitFor('INV-00012')).toMatch(/▸ +3 +INV-00010/);
  expect(await atEnd.waitFor('INV-00012')).toMatch(/▸ +10 +INV-00002/);
});

test('a record that someone else takes out of the list says so, and keeps the cursor until it moves', async () => {
  const { workspace, client } = await withInvoices(3);
  const ui = await openConsole(workspace, { route: `${route}?status=draft` });
  await ui.press('j');
  await client.call('invoices.delete', { id: 2 });
  expect(await ui.waitFor('INV-00002 has just changed')).toMatch(/▸ +2 +2 +INV-00002|▸ +2 +INV-00002/);
  expect(await ui.press('j')).toMatch(/▸ +2 .*INV-00001/);
  expect(ui.screen()).not.toContain('INV-00002');
});

test('y and Y send the marked rows to the clipboard', async () => {
  const { workspace } = await withInvoices(2);
  const ui = await openConsole(workspace, { route });
  const copied = () => Buffer.from(ui.written.join('').split(']52;c;').at(-1).split('\x07')[0], 'base64').toString();
  await ui.press('y');
  expect(copied()).toBe('INV-00002');
  await ui.press('*Y5');
  expect(copied()).toBe('240.00\n120.00');
});

test('the wheel and clicks work, until the preference turns the mouse off', async () => {
  const { workspace } = await withInvoices(3);
  const ui = await openConsole(workspace, { route });
  expect(ui.terminal.modes.mouseTrackingMode).toBe('vt200');
  expect(await ui.press('\x1b[<65;9;9M')).toMatch(/▸ +2 /);
  expect(await ui.click('INV-00001')).toMatch(/▸ +3 /);
  expect(await ui.click('INV-00001')).toMatch(/INV-00001 +DRAFT/);
  await ui.press('<esc>');
  expect(await ui.click('i Mark sent')).toContain('To Lumen SAS');
  expect(await ui.click('Paid')).toContain('To Lumen SAS');
  await ui.click('Yes');
  expect(await ui.click('Sent  ')).toMatch(/\[Sent\][\s\S]*1 entry/);

  await ui.visit('/me/preferences');
  await ui.click('Mouse');
  await ui.press('<space><ctrl-s><enter>');
  expect(ui.terminal.modes.mouseTrackingMode).toBe('none');
});
