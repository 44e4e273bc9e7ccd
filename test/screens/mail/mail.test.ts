import { expect, test } from 'vitest';
import { newWorkspace, openConsole } from '../../support/console.ts';
import { lumen } from '../../support/firm.ts';
import { startScriptedSmtp } from '../../support/scripted-smtp.ts';
import { linkIn, startSmtp } from '../../support/smtp.ts';
import { startTokenServer } from '../../support/token-server.ts';

const PHRASE = 'another long passphrase';

async function mailingWorkspace() {
  const [workspace, smtp] = [await newWorkspace(), await startSmtp()];
  await workspace.client.call('mailSettings.update', { url: smtp.url });
  return { workspace, smtp, call: workspace.client.call };
}

test('outgoing mail is set up and tested from its screen, which never shows the password', async () => {
  const smtp = await startSmtp({ account: { user: 'books', password: 'smtp-secret' } });
  const ui = await openConsole(await newWorkspace(), { route: '/settings/mail' });
  expect(ui.screen()).toContain('None yet');

  expect(await ui.press(`e${smtp.url}<tab>smtp-secret<ctrl-s>`)).toContain(`${smtp.url} (with a password)`);
  expect(await ui.press('t<enter>')).toContain('Test mail sent to claire@example.com');
  expect(smtp.received).toHaveLength(1);
  expect(ui.written.join('')).not.toContain('smtp-secret');
});

test('OAuth is set up from the same form, which never shows its secret', async () => {
  const [smtp, tokens] = [await startSmtp({ account: { user: 'books' } }), await startTokenServer()];
  const ui = await openConsole(await newWorkspace(), { route: '/settings/mail' });
  const typed = `e${smtp.url}<tab><tab><tab><tab>${tokens.url}<tab>comptoir<tab>oauth-secret<ctrl-s>`;
  expect(await ui.press(typed)).toContain(`${smtp.url} (with OAuth)`);
  expect(await ui.press('t<enter>')).toContain('Test mail sent');
  expect(tokens.requests).toMatchObject([{ client_id: 'comptoir', client_secret: 'oauth-secret' }]);
  expect(ui.written.join('')).not.toContain('oauth-secret');
});

test('a mail that may have been delivered is marked, and resent only after a question', async () => {
  const [workspace, smtp] = [await newWorkspace(), await startScriptedSmtp({ '.': (socket) => void socket.destroy() })];
  await workspace.client.call('mailSettings.update', { url: smtp.url });
  await workspace.client.call('recovery.forgotPassword', { email: 'claire@example.com' });
  const ui = await openConsole(workspace, { route: '/settings/mail' });
  expect(ui.screen()).toContain('Unconfirmed');

  delete smtp.replies['.'];
  expect(await ui.press('i')).toContain('may have been delivered already');
  expect(smtp.count('.')).toBe(1);
  expect(await ui.press('y')).toContain('Mail delivered!');
});

test('an invoice that fails to leave is retried from the queue, and then reminded', async () => {
  const { workspace, smtp, call } = await mailingWorkspace();
  await call('contacts.create', lumen);
  const services = [{ name: 'Audit', quantity: 1, salePrice: 900, purchasePrice: 0 }];
  await call('agreements.create', {
    customer: 'lumen',
    inHouse: true,
    start: '2026-09-01',
    end: '2027-08-31',
    services,
  });
  await call('agreements.generateInvoices', { id: 1, date: '2026-10-01' });
  const ui = await openConsole(workspace, { route: '/income/invoices' });

  smtp.down = true;
  expect(await ui.press('Ey')).toContain('The mail could not be delivered!');
  expect(await ui.press('<enter>')).toMatch(/INV-00001.*Overdue/);
  smtp.down = false;
  expect(await ui.go('/settings/mail')).toMatch(/INV-00001.*Queued/);
  expect(await ui.press('R')).toMatch(/INV-00001.*Sent/);

  await ui.go('/income/invoices');
  expect(await ui.press('!y')).toContain('Reminder sent to customer!');
  expect(await ui.press('!y')).toContain('had a reminder on');
  expect(smtp.received).toHaveLength(2);
});

test('a template is edited in one language, with a preview of what is not yet saved', async () => {
  const workspace = await newWorkspace();
  const ui = await openConsole(workspace, { route: '/settings/emailtemplates' });
  expect(await ui.press('e<down><enter>')).toContain('Veuillez trouver');
  expect(await ui.press(' {oops}<ctrl-s>')).toContain('{oops} is not a token');
  expect(await ui.press(`${'<backspace>'.repeat(6)}{total}<ctrl-p>`)).toContain('Facture 00042 15 210,00 €');
  await ui.press('<esc>');
  await ui.press('<ctrl-s>');

  const { translations } = await workspace.client.call('emailTemplates.get', { id: 'invoice' });
  expect(translations.map(({ subject }) => subject)).toEqual([
    'Invoice {number} from {company}',
    '{company} – Facture {number} {total}',
  ]);
});

test('a forgotten password is reset from the sign-in screen', async () => {
  const { workspace, smtp } = await mailingWorkspace();
  await workspace.signOut();
  const asking = await openConsole(workspace, { route: '/login' });
  expect(await asking.press('<ctrl-f>claire@example.com<enter>')).toContain('submitted successfully');

  const ui = await openConsole(workspace, { route: linkIn(smtp.received[0].text).route });
  expect(await ui.press(`${PHRASE}<enter>${PHRASE}!<enter>`)).toContain('is not the same password');
  expect(await ui.press('<backspace><enter>')).toContain('Sign in as claire');
  expect(await ui.press('<enter>')).toContain('Welcome Back!');
  expect(await ui.press(`${PHRASE}<enter>`)).toContain('Atelier Nord');
});

test('the activation route works once', async () => {
  const { workspace, smtp, call } = await mailingWorkspace();
  await call('users.create', {
    username: 'leo',
    email: 'leo+work@firm.example',
    firstname: 'Léo',
    lastname: 'Petit',
    role: 'consultant',
  });
  await workspace.signOut();
  const activate = async () => {
    const ui = await openConsole(workspace, { route: linkIn(smtp.received[0].text).route });
    return ui.press(`${PHRASE}<enter>${PHRASE}<enter>`);
  };
  expect(await activate()).toContain('Your account is activated successfully!');
  expect(await activate()).toContain('It has been used');
});
