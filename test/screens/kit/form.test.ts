import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { plainPdf } from '../../support/bills.ts';
import { newWorkspace, openConsole, PASSWORD } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';

async function editingCustomer(options = {}) {
  const firm = await workspaceWithAgreement();
  const ui = await openConsole(firm.workspace, {
    route: `/business/customers/${firm.customer.uid}/update`,
    ...options,
  });
  return { ...firm, ui, stored: () => firm.client.call('contacts.get', { id: firm.customer.uid }) };
}

test('an invalid form shows each reason under its field and sends nothing', async () => {
  const { workspace, client } = await workspaceWithAgreement();
  const ui = await openConsole(workspace, { route: '/business/customers/create' });
  expect(ui.screen()).toContain('CUS-00002');
  const invoke = vi.spyOn(client, 'invoke');
  const screen = await ui.press('Nova<tab>nova<tab><tab>Ana<tab><tab>nowhere<ctrl-s>');
  expect(screen).toMatch(
    /▸ Last name \* +┄+\n +✗ is required\n +Email \* +nowhere\n +✗ must be a valid e-mail address/,
  );
  expect(invoke).not.toHaveBeenCalled();
});

test('a duplicate starts without the identifiers, and the server’s refusal keeps what was typed', async () => {
  const { workspace, customer } = await workspaceWithAgreement();
  const ui = await openConsole(workspace, { route: `/business/customers/${customer.uid}/duplicate` });
  expect(ui.screen()).toMatch(/Lumen SAS *\n +Username \* +┄+\n/);
  expect(await ui.press('<tab>lumen<tab><tab><tab><tab>new@example.com<ctrl-s>')).toContain('duplicate entries');
  expect(await ui.press('<enter>')).toMatch(/▸ Username \* +lumen *\n +✗[\s\S]*new@example.com/);
  expect(await ui.press('2<ctrl-s><enter>')).toContain('2 entries');
});

test('an update sends only what changed, with the version', async () => {
  const { ui, client, customer } = await editingCustomer();
  const invoke = vi.spyOn(client, 'invoke');
  await ui.press(' Group<ctrl-s>');
  const sent = { roleName: 'ROLE_CUSTOMER', id: customer.uid, version: customer.version, company: 'Lumen SAS Group' };
  expect(invoke.mock.calls.find(([name]) => name === 'contacts.update')[1]).toEqual(sent);
});

test('a record that changed meanwhile can be saved over, keeping the other change', async () => {
  const { ui, client, customer, stored } = await editingCustomer();
  await client.call('contacts.update', { id: customer.uid, city: 'Lille' });
  expect(await ui.press(' Group<ctrl-s>')).toContain('Someone changed this record');
  expect(await ui.press('<enter>')).toContain('Lumen SAS Group');
  expect(await ui.press('<ctrl-s><tab><enter>')).toContain('Success!');
  expect(await stored()).toMatchObject({ company: 'Lumen SAS Group', city: 'Lille' });
});

test('a record that changed meanwhile can be reloaded', async () => {
  const { ui, client, customer } = await editingCustomer();
  await client.call('contacts.update', { id: customer.uid, company: 'Lumen Europe' });
  expect(await ui.press(' Group<ctrl-s><tab><tab><enter>')).toMatch(/Company \* +Lumen Europe/);
});

test('leaving a changed form asks first, and an unchanged one does not', async () => {
  const { ui } = await editingCustomer();
  expect(await ui.press('x<esc>')).toContain('Your changes are not saved');
  expect(await ui.press('<enter>')).toContain('Lumen SASx');
  expect(await ui.press('<backspace><esc>')).toContain('1 entry');
});

test('an ended sign-in asks for the password and then saves what was typed', async () => {
  const { ui, client, stored } = await editingCustomer();
  await ui.press(' Group');
  await client.call('session.logout', {});
  expect(await ui.press('<ctrl-s>')).toContain('Your sign-in has ended');
  expect(await ui.press('wrong<enter>')).toContain('Error!');
  await ui.press(`<enter>${PASSWORD}<enter>`);
  await ui.waitFor('Success!');
  expect((await stored()).company).toBe('Lumen SAS Group');
});

test('a burst with corrections arrives exactly, and a pasted line break submits nothing', async () => {
  const { ui, stored } = await editingCustomer();
  await ui.press('<ctrl-u>Écoxx<backspace><backspace>le 東京 👩‍💻🚀<backspace><home>L’<end> q:?');
  expect(await ui.paste(' a\r\nb\x1b[31m\r')).not.toContain('Success!');
  await ui.press('<ctrl-s>');
  expect((await stored()).company).toBe('L’École 東京 👩‍💻 q:?a b\ufffd[31m');
});

test('long text keeps pasted lines and goes through $EDITOR', async () => {
  const { ui, stored } = await editingCustomer({ env: { ...process.env, VISUAL: '', EDITOR: 'echo " three" >>' } });
  await ui.press('<up>'.repeat(13));
  await ui.paste('one\rtwo');
  expect(await ui.press('<ctrl-e>')).toMatch(/Notes +one *\n +two three/);
  await ui.press('<ctrl-s>');
  expect((await stored()).notes).toBe('one\ntwo three');
});

test('an unreadable figure stays as typed with its reason, and the due date follows the date', async () => {
  const { workspace } = await workspaceWithAgreement();
  const ui = await openConsole(workspace, { route: '/income/invoice/create', rows: 40 });
  expect(await ui.press('lum<enter>')).toContain('AGR-00001');
  expect(await ui.press('<tab><tab><tab><tab><tab>30/09/2026<tab>')).toMatch(/Due date \* +14.11.2026/);
  expect(await ui.press('<tab><tab><tab>1,234<tab>')).toMatch(/1,234\n.*✗ “1,234” could be 1234 or 1.234/);
});

test('an agreement’s services and attachments are added and removed', async () => {
  const { workspace, client, agreement } = await workspaceWithAgreement();
  const ui = await openConsole(workspace, { route: '/business/agreements' });
  writeFileSync(join(ui.cwd, 'signed contract.txt'), 'signed');
  writeFileSync(join(ui.cwd, 'tool.exe'), '');
  await ui.press('e<pagedown><tab><tab><tab><ctrl-d>');
  expect(await ui.press('<ctrl-d>')).toContain('At least one service is required!');
  await ui.press('<ctrl-n>Coach<tab>2<tab>1 200,50<pagedown><tab><tab><tab>');
  expect(await ui.press('<enter>scan<enter>')).toContain('scan has no extension. Allowed file types are: ');
  expect(await ui.press('<enter>tool.exe<enter>')).toContain('Extension: not allowed: exe');
  expect(await ui.press('<enter>si<tab><enter>')).toMatch(/File added![\s\S]*signed contract.txt/);
  await ui.press('<ctrl-s><enter>');
  const saved = await client.call('agreements.get', { id: agreement.id });
  expect(saved.services).toMatchObject([{ id: agreement.services[1].id }, { name: 'Coach', salePrice: 1200.5 }]);

  await ui.press('e<up><up><up>o<enter>');
  expect(readFileSync(ui.opened[0], 'utf8')).toBe('signed');
  await ui.press('<delete><ctrl-s>');
  expect((await client.call('agreements.get', { id: agreement.id })).attachments).toEqual([]);
});

test('letters typed ahead of a picker’s answer reach the next field', async () => {
  const { workspace } = await workspaceWithAgreement();
  const ui = await openConsole(workspace, { route: '/income/invoice/create' });
  expect(await ui.press('lum<enter>AGR<enter>')).toMatch(/Customer \* +Lumen SAS[\s\S]*AGR-00001[\s\S]*▸ Currency/);
});

test('items of the catalogue fill the invoice’s empty line, and then new ones', async () => {
  const { workspace, client } = await workspaceWithAgreement();
  await client.call('items.create', { sku: 'AUD', name: 'Audit', salePrice: 900, tax: '20%' });
  const ui = await openConsole(workspace, { route: '/income/invoice/create' });
  expect(await ui.press('lum<enter><ctrl-t>aud<enter>3<ctrl-t><enter>')).toMatch(/Total \S?4.320.00/);
  await ui.press('<ctrl-s>');
  const line = { reference: 'AUD', name: 'Audit', price: 900 };
  expect((await client.call('invoices.get', { id: 1 })).services).toMatchObject([{ ...line, quantity: 3 }, line]);
});

test('typing on a file’s field starts its path', async () => {
  const workspace = await newWorkspace();
  const ui = await openConsole(workspace, { route: '/claims/create' });
  writeFileSync(join(ui.cwd, 'order.pdf'), await plainPdf());
  await ui.press('<tab><tab>Hotel<tab>90<tab><tab>order.pdf<enter><ctrl-s>');
  expect((await workspace.client.call('claims.get', { id: 1 })).attachment).toMatch(/\.pdf$/);
});

test('what cannot be changed reads as in the list, and only a template of one’s own has its description edited', async () => {
  const workspace = await newWorkspace();
  await workspace.client.call('emailTemplates.create', { name: 'notice', subject: 'Notice', content: 'Please pay.' });
  const ui = await openConsole(workspace, { route: '/settings/role/biller/update' });
  expect(ui.screen()).toMatch(/Description +Business areas and reports/);
  expect(await ui.go('/settings/emailtemplate?id=invoice')).toContain('▸ Subject');
  expect(await ui.go('/settings/emailtemplate?id=notice')).toContain('▸ Description');
});
