import { expect, test } from 'vitest';
import { emptyWorkspace, openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';

async function sample(as = undefined) {
  const workspace = emptyWorkspace({ COMPTOIR_TODAY: '2026-12-31' });
  await workspace.openSample({ as });
  return workspace;
}

test('from the overdue list, two keys reach the customer, the agreement or the timesheet, and Esc comes back', async () => {
  const ui = await openConsole(await sample());
  expect(await ui.go('overdue')).toMatch(/\[Overdue\][\s\S]*4 entries +Total €62,169.00 +Due €61,065.00/);
  await ui.press('jj');
  expect(await ui.press('L1')).toMatch(/Éole Énergies[\s\S]*Owes €52,440.00 +Overdue €52,440.00[\s\S]*\[Invoices 7\]/);
  expect(await ui.press('<esc>L2')).toMatch(/AGR-00005 +ACTIVE[\s\S]*Left to bill[\s\S]*Timesheets 6/);
  expect(await ui.press('<esc>L3')).toMatch(/TS-00031 +APPROVED/);
  expect(await ui.press('L')).toMatch(/4 Invoice +INV-00032/);
  expect(await ui.press('3')).toMatch(/Omar Spécimen[\s\S]*Days in 12 months[\s\S]*\[Timesheets/);
  expect(await ui.press('<esc><esc>')).toMatch(/▸ +3 +INV-00032/);

  expect(await ui.press(':')).toMatch(/▸ Timesheet TS-00031 +recent[\s\S]*Agreement AGR-00005[\s\S]*Customer Éole/);
  expect(await ui.press('inv-37<enter>')).toMatch(/INV-00037 +OVERDUE/);
  expect(await ui.go('nouveau contrat')).toMatch(/New agreement[\s\S]*End \* +30-12-2027[\s\S]*Status \* +Active/);
  expect(await ui.go('omar')).toContain('Days in 12 months');
  await ui.visit('/business/customers?query=lumen');
  expect(await ui.press('!')).toMatch(/^ ! .*overdue/);
  await ui.visit('/business/agreements/10/view');
  expect(await ui.press('i')).toContain('all that is left');
  await ui.press('<esc>');
  await ui.visit('/business/suppliers');
  expect(await ui.press('<enter>')).toMatch(/Paid in 12 months €[\s\S]*Supplier payments/);
  await ui.visit('/banking/accounts');
  expect(await ui.press('G<enter>')).toMatch(/Balance €[\s\S]*\[Transactions \d+\]/);
  expect(await ui.visit('/business/agreements/1/view')).not.toContain('i Generate');
  await ui.visit('/business/agreements?query=AGR-00001');
  expect(await ui.press('i')).toContain('! AGR-00001 is billed');
});

test('a new timesheet is for someone who is expected there, and a copy keeps to working days', async () => {
  const workspace = await sample();
  const ui = await openConsole(workspace, { route: '/timesheet/create' });
  expect(await ui.press('héron<enter>')).toMatch(/Consultant +Zoé/);

  await ui.visit('/timesheet/36/duplicate');
  expect(await ui.press('>>')).toContain('left out');
  await ui.press('<ctrl-s>');
  const [{ id }] = (await workspace.client.call('timesheets.list', { size: 1 })).rows;
  const { month, entries } = await workspace.client.call('timesheets.get', { id });
  expect(month).toBe('2026-12');
  expect(entries.map(({ dayOfMonth }) => dayOfMonth)).toEqual([
    1, 2, 3, 4, 7, 8, 9, 10, 11, 14, 15, 16, 17, 18, 21, 22, 23, 24, 28, 31,
  ]);
});

test('a consultant is offered their own customers, and is shown nobody else’s figures', async () => {
  const workspace = await sample('leo');
  const ui = await openConsole(workspace, { route: '/timesheet' });
  const picker = await ui.press('f<tab><tab><tab><tab><tab><tab><enter>');
  expect(picker).toContain('Lumen SAS');
  expect(picker).not.toContain('Éole');
  await expect(workspace.client.call('figures.consultant', { id: 'omar' })).rejects.toMatchObject({ status: 404 });
  await expect(workspace.openSample({ as: 'nobody' })).rejects.toThrow(/It has claire, .*leo/);
});

test('a page edits its record, makes a related one and comes back, and shows its history', async () => {
  const { workspace, client } = await workspaceWithAgreement();
  await client.call('settings.updateInvoice', { item_name: 'Mission', quantity_name: 'Nb jours', price_name: 'TJM' });
  const ui = await openConsole(workspace, { route: '/business/customers' });
  expect(await ui.press('<enter>')).toMatch(/Owes €0.00[\s\S]*Press n: New invoice/);
  expect(await ui.press('n')).toMatch(/Customer \* +Lumen SAS[\s\S]*Mission +Nb jours +TJM/);
  await ui.press('Audit<tab>2<tab>500<ctrl-s><enter>');
  expect(ui.screen()).toMatch(/\[Invoices 1\][\s\S]*INV-00001 +€1,200.00/);
  expect(await ui.press('<enter>')).toMatch(/Mission +Nb jours +TJM/);
  expect(await ui.press('<esc>e Sud<ctrl-s><enter><shift-tab>')).toMatch(
    /Lumen SAS Sud[\s\S]*\[History\][\s\S]*claire +Changed +Name/,
  );
});

test('a picker makes what is missing, and the form under it keeps what was typed', async () => {
  const { workspace, client } = await workspaceWithAgreement();
  const ui = await openConsole(workspace, { route: '/payments/expenses/create' });
  expect(await ui.press('84<tab><tab><tab>Books<tab>')).toContain('▸ + New category');
  expect(await ui.press('<enter>TRV<esc><ctrl-y>')).toContain('▸ + New category');
  expect(await ui.press('<enter>TRV<ctrl-s>')).toMatch(/Amount \* +84[\s\S]*Category \* +Books/);
  await ui.press('<ctrl-s>');
  expect((await client.call('expenses.list', {})).rows).toMatchObject([{ amount: 84, category: { label: 'Books' } }]);
});

test('a new bank rule claims no VAT until a tax is chosen', async () => {
  const { workspace, client } = await workspaceWithAgreement();
  const ui = await openConsole(workspace, { route: '/banking/rules/create' });
  await ui.press('URSSAF<ctrl-s>');
  expect((await client.call('bankRules.list', {})).rows).toMatchObject([{ contains: 'URSSAF', tax: null }]);
});
