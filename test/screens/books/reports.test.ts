import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { dollar, inHouseAgreement, line, openBooks } from '../../server/books/reports/books.ts';
import { emptyWorkspace, newWorkspace, openConsole } from '../../support/console.ts';
import { lumen, november } from '../../support/firm.ts';

/** Six invoices of 1,200.00 from 1 October, 500.00 received in November, and 800.00 spent. */
async function books(env = {}) {
  const workspace = await newWorkspace(env);
  const { call } = workspace.client;
  await call('contacts.create', lumen);
  await call('agreements.create', inHouseAgreement('lumen'));
  await call('currencies.create', dollar);
  for (const day of [1, 2, 3, 4, 5, 6]) {
    const { id } = await call('invoices.create', {
      customer: 'lumen',
      issuedate: `2026-10-0${day}`,
      services: [line(1000)],
    });
    await call('invoices.markSent', { id });
  }
  await call('revenues.create', { invoice: 1, date: '2026-11-10', amount: 500 });
  await call('expenses.create', { date: '2026-11-12', amount: 800 });
  return workspace;
}

test('the dashboard states a loss, switches currency, pages, and comes back to its place', async () => {
  const ui = await openConsole(await books());
  expect(ui.screen()).toContain('€0.00 (loss €300.00)');
  expect(ui.screen()).toMatch(/▸ ● +61 +INV-00001 +Lumen SAS .* €700\.00/);
  expect(await ui.press('c<down><enter>')).toContain('$0.00 (loss $375.00)');
  expect(await ui.press('l')).toMatch(/INV-00006 .* \$1,500\.00/);
  await ui.press('<enter>');
  expect(ui.route()).toBe('/income/invoice/6/view');
  expect(await ui.press('<esc>')).toMatch(/INV-00006 .* \$1,500\.00/);

  const wide = await ui.resize(140, 40);
  for (const title of ['Unpaid Invoices (+30 days)', 'Latest incomes', 'Latest payments'])
    expect(wide).toContain(title);
});

test('a figure leads to its records, and the report exports as it is shown', async () => {
  const ui = await openConsole(await books(), { route: '/reports/income' });
  expect(await ui.press('h')).toMatch(/▸ Income .*\[ *€500\.00\]/);
  expect(await ui.press('<enter>')).toContain('INV-00001');
  expect(ui.route()).toBe('/income/revenues');

  await ui.press('<esc>');
  expect(await ui.press('p<down><down><down><down><down><down><enter>')).toContain('1 Nov 2026 to 30 Nov 2026');
  await ui.press('x<down><enter><enter>');
  expect(readFileSync(join(ui.cwd, 'income-20261101-20261130-2026-12-01.csv'), 'utf8')).toBe(
    '\ufeffsection,category,2026-11,total\nincome,Services,500.00,500.00\nincome,total,500.00,500.00\n',
  );
  expect(await ui.press('<')).toContain('Nothing to report here');
});

test('a payment figure opens the one list that holds its records', async () => {
  const ui = await openConsole(await books(), { route: '/reports/payment?year=2026' });
  expect(await ui.press('<enter>')).toContain('€800.00');
  expect(ui.route()).toBe('/payments/expenses');
});

test('the aged balance steps back a month, and opens a customer and then an invoice', async () => {
  const ui = await openConsole(await books(), { route: '/reports/aged' });
  expect(await ui.press('<<')).toMatch(/As of 31 Oct 2026[\s\S]*Lumen SAS .*€7,200\.00/);
  expect(await ui.press('<enter>')).toMatch(/INV-00001 .*€1,200\.00/);
  await ui.press('j<enter>');
  expect(ui.route()).toBe('/income/invoice/2/view');
});

test('the VAT report changes its basis, in French', async () => {
  const ui = await openConsole(await books({ COMPTOIR_LANG: 'fr' }), { route: '/reports/vat' });
  expect(ui.screen()).toMatch(/TVA à payer .*83.33/);
  expect(await ui.press('<tab>')).toMatch(/\[Sur les débits\][\s\S]*TVA à payer .*1.200.00/);
});

test('a consultant’s dashboard has their timesheets and messages, and no price', async () => {
  const firm = await openBooks();
  const consultant = await firm.signInAs('ROLE_CONSULTANT');
  await firm.sell('2026-01-01', 1000);
  await consultant.call('timesheets.create', { customer: 'lumen', month: '2026-11', entries: november });
  await firm.call('messages.send', { to: 'consultant', subject: 'Your November', content: 'Please send it.' });
  const ui = await openConsole(
    emptyWorkspace({
      COMPTOIR_HOME: dirname(firm.folder),
      COMPTOIR_PROFILE: basename(firm.folder),
      COMPTOIR_TOKEN: consultant.token,
    }),
  );

  const screen = await ui.go('Dashboard');
  expect(screen).toMatch(/TS-00001 +Lumen SAS +Draft +19\.5[\s\S]*1 new[\s\S]*● Your November[\s\S]*To do/);
  expect(screen).not.toMatch(/€/);
  expect(await consultant.call('dashboard.notifications')).toMatchObject({ unreadMessages: 1 });
});

test('the palette finds a record, and the top bar counts what is overdue', async () => {
  const ui = await openConsole(await books());
  await ui.waitFor('6 overdue');
  expect(await ui.press(':inv-00003')).toContain('Invoice INV-00003 · Lumen SAS');
  await ui.press('<enter>');
  expect(ui.route()).toBe('/income/invoices/3/view');
});
