import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newWorkspace, openConsole } from '../../support/console.ts';
import { contact, workspaceWithAgreement } from '../../support/console-records.ts';

const route = '/income/invoices';
const cursorLine = (screen) => screen.split('\n').find((line) => line.includes('▸'));

async function withInvoices(count) {
  const firm = await workspaceWithAgreement();
  for (let n = 1; n <= count; n += 1) await firm.addInvoice(n * 100, { isSent: n % 2 === 0 });
  return firm;
}

test('pages with five links, and numbers rows across pages', async () => {
  const ui = await openConsole((await withInvoices(65)).workspace, { route });
  expect(ui.screen()).toMatch(/Showing 1 to 20 of 65 entries.*‹\[1\] 2 {2}3 {2}4 ›/);
  expect(await ui.press('zk<enter>')).toMatch(/Showing 1 to 10 of 65 entries.*‹\[1\] 2 {2}3 {2}4 {2}5 ›/);
  expect(await ui.press('llllllll')).toMatch(/Showing 61 to 65 of 65 entries.*‹ 3 {2}4 {2}5 {2}6 \[7\]›/);
  expect(cursorLine(await ui.press('G'))).toMatch(/▸ +65 /);
});

test('going back restores the status, the sort, the page and the cursor', async () => {
  const ui = await openConsole((await withInvoices(25)).workspace, { route });
  const before = await ui.press('zk<enter><tab>sj<enter>ljj');
  expect(before).toMatch(/\[Draft\][\s\S]*Number ▲/);
  expect(cursorLine(before)).toMatch(/13 .*INV-00025/);
  expect(await ui.press('<enter>')).toContain('Bill to');
  expect(await ui.press('<esc>')).toBe(before);
  expect(await ui.press('s<enter>')).toContain('Number ▼');
});

test('filters come from the route or from the dialog, and the total follows them', async () => {
  const ui = await openConsole((await withInvoices(6)).workspace, { route: `${route}?status=sent&amountMin=400` });
  expect(ui.screen()).toMatch(/\[Sent\][\s\S]*At least 400[\s\S]*2 entries +Total .*1.200.00/);
  expect(await ui.press('f<tab><tab><tab><tab>500<ctrl-s>')).toMatch(/At most 500[\s\S]*1 entry +Total .*480.00/);
  expect(await ui.press('<esc>')).toContain('2 entries');
});

test('a contact search waits for four characters or Enter, and its letters fire no key', async () => {
  const workspace = await newWorkspace();
  await workspace.client.call('contacts.create', contact('quandl', 'Société Quandl'));
  await workspace.client.call('contacts.create', contact('lumen', 'Lumen SAS'));
  const ui = await openConsole(workspace, { route: '/business/customers' });
  expect(await ui.press('/qua')).toContain('2 entries');
  expect(await ui.press('n')).toContain('1 entry');
  expect(await ui.press('<ctrl-u>')).toContain('2 entries');
  expect(await ui.press('zz<enter>')).toContain('No rows found! Esc clears');
  expect(await ui.press('<esc>/societe<enter>')).toMatch(/Société Quandl[\s\S]*1 entry/);
});

test('deleting starts on No, and an issued invoice says why it cannot be', async () => {
  const { workspace } = await withInvoices(2);
  const ui = await openConsole(workspace, { route: `${route}?sort_by=id` });
  expect(await ui.press('d')).toMatch(/Are you sure to delete\?[\s\S]*\[ No \]/);
  expect(await ui.press('<enter>')).toContain('2 entries');
  expect(await ui.press('jd')).toContain('INV-00002 is issued');
  expect(await ui.press('kdy')).toMatch(/Deleted![\s\S]*1 entry/);
});

test('a bulk action goes on past a refusal and reports it', async () => {
  const { workspace, client } = await withInvoices(3);
  const ui = await openConsole(workspace, { route });
  expect(await ui.press('*')).toContain('3 marked');
  expect(await ui.press('iy')).toMatch(/Done for 2 of 3[\s\S]*INV-00002 is already issued/);
  expect((await client.call('invoices.list', { status: 1 })).total).toBe(3);
  expect(await ui.press('<enter><space><space>xpdf<enter>')).toContain('2 files saved');
  expect(readdirSync(`${ui.cwd}/pdf`)).toHaveLength(2);
});

test('columns drop by priority as the terminal narrows, and wide characters keep them straight', async () => {
  const { workspace, client, addInvoice, customer } = await workspaceWithAgreement();
  await addInvoice(1234567.5);
  await client.call('contacts.update', {
    id: customer.uid,
    company: '東京商事 🚀 and a very long name that goes on and on',
  });
  const ui = await openConsole(workspace, { route, columns: 160, rows: 40 });
  expect(ui.screen()).toMatch(/Agreement.*Invoice date/);
  const narrow = await ui.resize(80, 24);
  expect(narrow).not.toContain('Invoice date');
  expect(cursorLine(narrow)).toMatch(/東京商事.*… .*1.481.481.00.*Draft$/);
});

test('an empty list names the key that fills it, and a failed one says why', async () => {
  const ui = await openConsole(await newWorkspace(), { route });
  expect(ui.screen()).toContain('Press n: New invoice');
  expect(await ui.go(`${route}?dateStart=soon`)).toMatch(/“soon” is not a date[\s\S]*Press Esc to go back/);
});

test('an action that changed nothing does not claim success', async () => {
  const { workspace, client } = await withInvoices(1);
  const ui = await openConsole(workspace, { route });
  await client.call('invoices.markSent', { id: 1 });
  const screen = await ui.press('iy');
  expect(screen).toMatch(/Nothing changed.*already issued/s);
  expect(screen).not.toContain('marked as sent');
});

test('an export that is given up keeps the marks', async () => {
  const ui = await openConsole((await withInvoices(3)).workspace, { route });
  await ui.press('<space><space>x');
  expect(await ui.press('<esc>')).toContain('2 marked');
});

test('the cursor goes to a new record, on whichever page it is, or the list says that it is hidden', async () => {
  const workspace = await newWorkspace();
  for (let rate = 1; rate <= 25; rate += 1) await workspace.client.call('taxes.create', { name: `Rate ${rate}`, rate });
  const ui = await openConsole(workspace, { route: '/business/taxes?sort_by=name&sort_dir=ASC' });
  expect(await ui.press('nZinc<tab>3<ctrl-s><enter>')).toMatch(/▸ +\d+ .*Zinc/);
  expect(await ui.press('nAlum<tab>4<ctrl-s><enter>')).toMatch(/▸ +1 .*Alum/);
  await ui.visit('/business/taxes?status=disabled');
  expect(await ui.press('nTin<tab>5<ctrl-s><enter>')).toContain('is not among the rows shown');
});
