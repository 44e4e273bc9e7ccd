import { expect, onTestFinished, test, vi } from 'vitest';
import { Workspace } from '../../../src/client/workspace.ts';
import { commandHome } from '../../support/command.ts';
import { emptyWorkspace, newWorkspace, openConsole, PASSWORD } from '../../support/console.ts';
import { openFirmWithAgreement } from '../../support/firm.ts';

test('signing in leads to the route that was asked for', async () => {
  const workspace = await newWorkspace();
  await workspace.signOut();
  const ui = await openConsole(workspace, { route: '/business/vendors' });
  expect(ui.screen()).toMatch(/Welcome Back!.*Sign in to continue.*Remember me/s);
  expect(await ui.press('claire<enter>not the password<enter>')).toContain('Your credentials are not valid!');
  expect(await ui.press(PASSWORD)).not.toContain(PASSWORD);
  expect(await ui.press('<enter>')).toContain('Business › Vendors');
  expect(await ui.press(':logout<enter>')).toContain('Welcome Back!');
});

test('a password is not sent over plain HTTP to another host without asking', async () => {
  // Should the question not be asked, the attempt stops here and reaches no network.
  const signIn = vi.spyOn(Workspace.prototype, 'signIn').mockResolvedValue(undefined);
  onTestFinished(() => signIn.mockRestore());
  const ui = await openConsole(emptyWorkspace());
  expect(await ui.press('k<enter>http://books.firm.example<tab>claire<tab>secret<enter>')).toContain('Send it anyway');
  await ui.press('<enter>');
  expect(signIn).not.toHaveBeenCalled();
});

test('the first run connects to a server, and a list says so when that server goes away', async () => {
  const cli = commandHome();
  onTestFinished(cli.close);
  await cli.init();
  const server = await cli.serve();
  const workspace = emptyWorkspace();
  const ui = await openConsole(workspace, { route: '/income/invoices' });
  expect(await ui.press(`k<enter>${server.url}<tab>claire<tab>wrong<enter>`)).toContain('not valid');
  expect(workspace.url).toBeUndefined();
  expect(await ui.press(`${PASSWORD}<enter>`)).toContain('Press n: New invoice');
  await server.stop();
  expect(await ui.press('r')).toContain('The server cannot be reached!');
});

test('a consultant gets only their own screens, and fills in a month with no price in sight', async () => {
  const firm = await openFirmWithAgreement();
  const { token } = await firm.signInAs('ROLE_CONSULTANT');
  const workspace = emptyWorkspace({ COMPTOIR_TOKEN: token });
  Object.defineProperty(workspace, 'serverOptions', { value: firm.options });
  const ui = await openConsole(workspace, { route: '/income/invoices' });
  expect(ui.screen()).toContain('Your role may not open /income/invoices');
  expect(await ui.press('m')).not.toMatch(/Income|Business/);
  await ui.press('<esc>');
  await ui.go('/timesheet/create');
  const calendar = await ui.press('lum<enter><tab>w');
  expect(calendar).toContain('December 2026 · 22 days');
  expect(calendar).not.toMatch(/650|520/);
  expect(await ui.press('<ctrl-s><enter>')).toMatch(/TS-00001 +Lumen SAS/);
});
