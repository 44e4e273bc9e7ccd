import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Workspace } from '../../../src/client/workspace.ts';
import { newWorkspace, openConsole, PASSWORD } from '../../support/console.ts';
import { person } from '../../support/people.ts';

/** Another profile on the same books, signed in as a new user. */
async function colleague(workspace, role) {
  const { username, email, notices } = await workspace.client.call('users.create', person('nadia', role));
  const [code] = /[\da-f]{32}/.exec(notices[0].message);
  await workspace.client.call('recovery.activate', { email, code, password: PASSWORD });
  const own = workspace.withProfile(workspace.profile);
  await own.signIn({ username, password: PASSWORD, remember: false });
  return own;
}

test('every administration and settings route shows its content, under each spelling', async () => {
  const workspace = await newWorkspace();
  const uidOf = async (name, id) => (await workspace.client.call(name, { id })).uid;
  const [user, role] = [await uidOf('users.get', 'claire'), await uidOf('roles.get', 'biller')];
  const [web, api] = [
    await uidOf('permissions.get', '/income/invoices'),
    await uidOf('apiPermissions.get', 'List taxes'),
  ];
  const ui = await openConsole(workspace, { route: '/me' });
  const shown = {
    '/me/preferences': 'Rows per page',
    '/me': 'claire@example.com',
    '/settings/companyinfo': 'Atelier Nord',
    '/settings/localization': 'Europe/Paris',
    '/settings/invoice': 'CN-00001',
    '/settings/agreement': 'AGR-00001',
    '/settings/timesheet': 'TS-00001',
    '/settings/contacts': 'VEN-00001',
    '/settings/holidays': '1 Jan 2026',
    '/settings/users': 'Superadmin',
    [`/settings/user/${user}/update`]: 'claire@example.com',
    [`/settings/user/${user}/duplicate`]: 'Superadmin',
    '/settings/roles': 'Employee',
    '/settings/role/create': 'Description',
    [`/settings/role/${role}/update`]: 'Business areas and reports',
    [`/settings/role/${role}/duplicate`]: 'Biller',
    [`/settings/role/${role}/update/permissions`]: '/income/invoices',
    [`/settings/role/${role}/update/api-permissions`]: '/accounts',
    '/settings/permission': '/income/invoices',
    [`/settings/permission/${web}/update`]: '/income/invoices',
    [`/settings/permissions/${web}/duplicate`]: '/income/invoices',
    '/settings/apipermission': 'Re-Generate all',
    [`/settings/apipermission/${api}/update`]: '/taxes',
    [`/settings/apipermissions/${api}/duplicate`]: '/taxes',
    '/settings/languages': 'Français',
    '/settings/language/2/duplicate': 'Français',
    '/settings/companies': 'claire',
    '/settings/company/1/update': 'claire@example.com',
  };
  for (const [route, content] of Object.entries(shown)) {
    await ui.press('<ctrl-k>');
    await ui.paste(route);
    expect(await ui.press('<enter>'), route).toContain(content);
  }
});

test('switching a permission off hides its menu entry', async () => {
  const workspace = await newWorkspace();
  const biller = await colleague(workspace, 'biller');
  const ui = await openConsole(workspace, { route: '/settings/role/biller/update/permissions' });
  expect(await ui.press('/revenues<enter>')).toMatch(/\[x\] +\/income\/revenues/);
  expect(await ui.press('<space><ctrl-s>')).toContain('Success!');

  const theirs = await openConsole(biller, { route: '/income/invoices', columns: 140, rows: 40 });
  expect(theirs.screen()).toContain('Credit notes');
  expect(theirs.screen()).not.toContain('Revenues');
  expect(await theirs.go('/income/revenues')).toContain('may not open');
  await biller.close();
});

test('toggle-all acts on what the search shows, and leaving asks first', async () => {
  const workspace = await newWorkspace();
  const ui = await openConsole(workspace, { route: '/settings/role/employee/update/api-permissions' });
  const held = async () => (await workspace.client.call('roles.get', { id: 'employee' })).apipermissions.length;
  const before = await held();
  await ui.press('/taxes<enter>a<ctrl-s><enter>');
  expect(await held()).toBe(before + 6);
  await ui.go('/settings/role/employee/update/api-permissions');
  expect(await ui.press('aa')).toMatch(/ 0 of \d+ granted/);
  expect(await ui.press('<esc>')).toContain('Discard');
});

test('a duplicated role keeps the permissions of its original', async () => {
  const workspace = await newWorkspace();
  const ui = await openConsole(workspace, { route: '/settings/role/biller/duplicate' });
  await ui.press('Auditor<ctrl-s>');
  const [copy, original] = await Promise.all(
    ['Auditor', 'biller'].map((id) => workspace.client.call('roles.get', { id })),
  );
  expect(copy.apipermissions).toEqual(original.apipermissions);
});

test('the profile changes the password without signing the console out', async () => {
  const workspace = await newWorkspace();
  const ui = await openConsole(workspace, { route: '/me' });
  expect(await ui.press('Claire<tab>Exemple<tab><tab><tab>another long one<tab>another<ctrl-s>')).toContain('differs');
  expect(await ui.press(' long one<ctrl-s>')).toContain('Success!');
  expect(await ui.press('<enter>')).toContain('CE   Claire Exemple');
  await workspace.signIn({ username: 'claire', password: 'another long one', remember: false });
});

test('with an API token, the profile asks for the current password', async () => {
  const own = await newWorkspace();
  const { token } = await own.client.call('tokens.create', { name: 'cron' });
  const workspace = new Workspace({
    env: { COMPTOIR_HOME: dirname(own.folder), COMPTOIR_LANG: 'en', COMPTOIR_TOKEN: token },
  });
  onTestFinished(() => workspace.close());
  const ui = await openConsole(workspace, { route: '/me' });
  const typed = 'Claire<tab>Exemple<tab><tab><tab>another long one<tab>another long one<tab>';
  expect(await ui.press(typed)).toContain('Current password');
  expect(await ui.press(`${PASSWORD}<ctrl-s>`)).toContain('Success!');
  await own.signIn({ username: 'claire', password: 'another long one', remember: false });
});

test('an added language is translated through a file, and then chosen in the preferences', async () => {
  const workspace = await newWorkspace({ COMPTOIR_LANG: '', LANG: 'en' });
  await workspace.client.call('languages.create', { name: 'Deutsch', code: 'de' });
  const ui = await openConsole(workspace, { route: '/settings/languages' });
  await ui.press('Gx<enter>');
  const path = join(ui.cwd, 'de.json');
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), Theme: 'Farbschema' }));
  expect(await ui.press('ide.json<enter>')).toMatch(/1 of \d+ labels/);
  await ui.press('<enter>');
  await ui.go('/me/preferences');
  const screen = await ui.press('Deu<enter><ctrl-s><enter>');
  expect(screen).toContain('Farbschema');
  expect(screen).toContain('Rows per page');
  expect(workspace.withProfile(workspace.profile).language).toBe('de');
});

test('numbering is changed from the cards and from the invoice settings', async () => {
  const ui = await openConsole(await newWorkspace(), { route: '/settings/contacts' });
  expect(await ui.press('j<enter><ctrl-u>ST-<ctrl-s>')).toContain('ST-00001');
  await ui.go('/settings/invoice');
  expect(await ui.press('<ctrl-n><ctrl-u>AV-<ctrl-s>')).toContain('AV-00001');
  expect(await ui.press('<ctrl-u>F-<ctrl-s><enter>')).toContain('F-00001');
  expect(await ui.press('<ctrl-u>G-<ctrl-s>')).toContain('Success!');
});

test('a password reset starts on No, and shows the link when no mail can carry it', async () => {
  const workspace = await newWorkspace();
  await workspace.client.call('users.create', person('nadia'));
  const ui = await openConsole(workspace, { route: '/settings/users' });
  expect(await ui.press('jp')).toContain('[ No ]');
  expect(await ui.press('y')).toContain('comptoir auth activate');
});
