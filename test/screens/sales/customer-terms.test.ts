import { expect, test } from 'vitest';
import { openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';

async function withTerms() {
  const { workspace, client } = await workspaceWithAgreement();
  await client.call('settings.updateLocalization', { date_format: 'YYYY-MM-DD' });
  await client.call('contacts.update', { id: 'lumen', terms: '45-eom', tax: '10%' });
  return { workspace, client };
}

test('the invoice form proposes the customer’s due date and tax, and leaves a typed date alone', async () => {
  const { workspace, client } = await withTerms();
  const ui = await openConsole(workspace, { route: '/income/invoice/create' });
  await ui.press('lumen<enter><tab><tab><tab><tab><tab>');
  expect(await ui.press('2027-01-15<tab>')).toContain('2027-03-31');
  expect(await ui.press('2027-02-02<shift-tab>2027-01-05<tab>')).toContain('2027-02-02');
  await ui.press('<tab>Work<tab>1<tab>100<tab><tab>');
  expect(await ui.press('<ctrl-s>')).toContain('Success!');
  expect(await client.call('invoices.get', { id: 1 })).toMatchObject({ duedate: '2027-02-02', terms: '', total: 110 });
});

test('a duplicate is due on its customer’s terms', async () => {
  const { workspace, client } = await withTerms();
  const { duedate } = await client.call('invoices.create', { customer: 'lumen', services: [{ name: 'Work' }] });
  const ui = await openConsole(workspace, { route: '/income/invoice/1/duplicate' });
  expect(await ui.press('<ctrl-s>')).toContain('Success!');
  expect(await client.call('invoices.get', { id: 2 })).toMatchObject({ duedate, terms: '45-eom' });
});

test('once strict contacts are turned off, the form takes a name alone', async () => {
  const { workspace, client } = await workspaceWithAgreement();
  const settings = await openConsole(workspace, { route: '/settings/contacts' });
  expect(await settings.press('<down><down><down><enter>')).toContain('Off: a name is enough');
  const ui = await openConsole(workspace, { route: '/business/customers' });
  expect(await ui.press('nHarbour Ltd<ctrl-s>')).toContain('Success!');
  expect(await client.call('contacts.get', { id: 'harbour-ltd' })).toMatchObject({ company: 'Harbour Ltd', email: '' });
});
