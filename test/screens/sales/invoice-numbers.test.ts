import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { siteMap } from '../../../src/api/site-map.ts';
import { openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';
import { startSmtp } from '../../support/smtp.ts';

test('a dated prefix shows its own counter in the settings, and a form the number of its date', async () => {
  const { workspace, client, addInvoice } = await workspaceWithAgreement();
  await addInvoice(10);
  const ui = await openConsole(workspace, { route: siteMap.invoiceSettings.route });
  expect(ui.screen()).toContain('The next one will be INV-00002');
  expect(await ui.press('<ctrl-u>F{YYYY}-<tab>')).toContain('The next one will be F2026-00001');
  await ui.press('<tab>2<ctrl-s>');
  expect((await client.call('settings.invoice', {})).next).toBe('F2026-00002');

  const form = await openConsole(workspace, { route: '/income/invoices/create' });
  expect(form.screen()).toContain('F2026-00002');
  expect(await form.press('<tab><tab><tab><tab><tab><tab>2025-12-31<tab>')).toContain('F2025-00001');
});

test('the credit notes’ dialog warns of a jump', async () => {
  const { workspace } = await workspaceWithAgreement();
  const ui = await openConsole(workspace, { route: siteMap.invoiceSettings.route });
  expect(await ui.press('<ctrl-n><tab><tab>7<ctrl-s>')).toContain('The numbers jump: CN-00001 was next');
});

test('M says that nothing was mailed, and then saves what was', async () => {
  const [{ workspace, client, addInvoice }, smtp] = [await workspaceWithAgreement(), await startSmtp()];
  const { id } = await addInvoice(10, { isSent: true });
  const ui = await openConsole(workspace, { route: `/income/invoices/${id}/view` });
  expect(await ui.press('M')).toContain('INV-00001 has not been mailed');
  await client.call('mailSettings.update', { url: smtp.url });
  await client.call('sending.invoice', { id });
  expect(await ui.press('<enter>M<enter>')).toContain('INV-00001.pdf');
  expect(readFileSync(`${ui.cwd}/INV-00001.pdf`).equals(smtp.received[0].attachments[0].content)).toBe(true);
});
