import { expect, test } from 'vitest';
import { openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';
import { startSmtp } from '../../support/smtp.ts';

test('money is taken on account from the statement, then applied to an invoice and given back', async () => {
  const { workspace, addInvoice } = await workspaceWithAgreement();
  const { id } = await addInvoice(1000, { isSent: true });
  const customers = await openConsole(workspace, { route: '/business/customers' });
  expect(await customers.press('x')).toMatch(
    /Statement · Lumen SAS[\s\S]*Invoice INV-00001[\s\S]*Closing balance.*1.200.00/,
  );
  await customers.press('n');
  expect(await customers.press('<ctrl-u>500<ctrl-s><enter>')).toMatch(
    /Credit available today: \S?500.00[\s\S]*Closing balance.*700.00/,
  );

  const ui = await openConsole(workspace, { route: `/income/invoice/${id}/view` });
  expect(ui.screen()).toMatch(/Credit available \S?500.00/);
  expect(await ui.press('u<enter>')).toMatch(/PARTIAL PAID.*700.00/);
  expect(await ui.press('Uy')).toMatch(/SENT.*1.200.00/);
});

test('credit can be applied in the earlier month of its invoice', async () => {
  const { workspace, client, addInvoice } = await workspaceWithAgreement();
  const { id } = await addInvoice(1000, { isSent: true, issuedate: '2026-11-10' });
  await client.call('revenues.create', { customer: 'lumen', onAccount: true, amount: 500, date: '2026-10-05' });
  const ui = await openConsole(workspace, { route: `/income/invoice/${id}/view` });
  await ui.press('u<tab><ctrl-u>10-11-2026<ctrl-s>');
  expect((await client.call('invoices.get', { id })).creditUses).toMatchObject([{ date: '2026-11-10', amount: 500 }]);
});

test('the reminders that are due are shown with their interest, and sent after a question', async () => {
  const { workspace, client, addInvoice } = await workspaceWithAgreement();
  const smtp = await startSmtp();
  await client.call('mailSettings.update', { url: smtp.url });
  await addInvoice(10_000, { isSent: true, issuedate: '2026-09-02', duedate: '2026-10-17' });
  const ui = await openConsole(workspace, { route: '/business/customers' });
  expect(await ui.press('R')).toMatch(/Lumen SAS.*Reminder.*INV-00001.*12.000.00/);
  expect(await ui.press('o<tab>12.15<enter>')).toMatch(/179.75.*40.00/);
  expect(await ui.press('A')).toContain('Mail a reminder to Lumen SAS?');
  expect(await ui.press('y')).toContain('No customer is due a reminder.');
  expect(smtp.received[0].text).toContain('179');
});
