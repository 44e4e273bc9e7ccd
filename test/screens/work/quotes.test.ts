import { expect, test } from 'vitest';
import { siteMap } from '../../../src/api/site-map.ts';
import { openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';

async function listWithQuote() {
  const { workspace, client } = await workspaceWithAgreement();
  await client.call('agreements.update', { id: 1, status: 0 });
  const ui = await openConsole(workspace, { route: siteMap.agreements.route });
  return { ui, stored: (id = 1) => client.call('agreements.get', { id }) };
}

test('a quote is accepted from the list, which then says why it cannot be declined', async () => {
  const { ui, stored } = await listWithQuote();
  expect(await ui.press('aPO-7<ctrl-s>')).toMatch(/AGR-00001.*Active/);
  expect(await stored()).toMatchObject({ orderNumber: 'PO-7', quote: 'accepted' });
  expect(await ui.press('D')).toContain('was accepted on');
});

test('a declined quote is duplicated as a Draft', async () => {
  const { ui, stored } = await listWithQuote();
  expect(await ui.press('DToo dear<ctrl-s>')).toMatch(/AGR-00001.*Quote declined/);
  await ui.press('c<ctrl-s>');
  expect(await stored(2)).toMatchObject({ status: 0, quote: 'unsent', validUntil: expect.any(String) });
});
