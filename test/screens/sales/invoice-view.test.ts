import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';

test('shows the invoice’s life, and deleting a payment restores what is due', async () => {
  const { workspace, client, addInvoice } = await workspaceWithAgreement();
  const { id } = await addInvoice(1000, { isSent: true, notes: 'Thanks\x1b[2J' });
  for (const amount of [200, 300]) await client.call('revenues.create', { invoice: id, amount });
  const ui = await openConsole(workspace, { route: `/income/invoice/${id}/view`, rows: 60 });
  expect(ui.screen()).toMatch(/PARTIAL PAID.*700.00.*\n ● Created.*● Sent.*○ Partially paid/);
  expect(ui.screen()).toMatch(
    /Bill to Lumen SAS[\s\S]*Audit[\s\S]*Thanks\ufffd\[2J[\s\S]*Payments\n +Date +Account +Amount\n[\s\S]*History\n +Date +Status/,
  );
  expect(await ui.press('Dj<enter>y')).toMatch(/Payment deleted![\s\S]*Amount due \S?(1.000|900).00/);
  expect(await ui.press('Dy')).toMatch(/SENT.*Amount due \S?1.200.00/);
});

test('Print hands the PDF to the desktop', async () => {
  const { workspace, addInvoice } = await workspaceWithAgreement();
  const ui = await openConsole(workspace, { route: `/income/invoices/${(await addInvoice(10)).id}/view` });
  await ui.press('o');
  expect(readFileSync(ui.opened[0]).subarray(0, 5).toString()).toBe('%PDF-');
});

test('the payment route starts from what is due, refuses more, and ends on the invoice', async () => {
  const { workspace, addInvoice } = await workspaceWithAgreement();
  const { id } = await addInvoice(1000, { isSent: true });
  const ui = await openConsole(workspace, { route: `/income/invoice/${id}/payment` });
  expect(ui.screen()).toMatch(/Lumen SAS[\s\S]*INV-00001[\s\S]*Amount \* +1200/);
  expect(await ui.press('1300<ctrl-s>')).toContain('Error!');
  expect(await ui.press('<enter><ctrl-u>1200<ctrl-s><enter>')).toMatch(/INV-00001 +PAID/);
});
