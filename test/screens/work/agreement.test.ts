import { expect, test } from 'vitest';
import { openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';

test('a line of days shows no kind, and one key makes it a fixed price with its milestones', async () => {
  const { workspace, client } = await workspaceWithAgreement();
  const ui = await openConsole(workspace, { route: '/business/agreements/1/update' });
  expect(await ui.press('<ctrl-n>Portal')).not.toMatch(/Kind \*|Milestones/);
  expect(await ui.press('<ctrl-t>fix<enter>')).toMatch(/Kind \* +Fixed price/);
  await ui.press('<tab><tab><tab><tab>1000<pagedown><tab><ctrl-n>Design<tab>40<ctrl-n>Delivery<tab>50');
  expect(await ui.press('<ctrl-s>')).toContain('must add up to 100%, and make 90%');
  expect(await ui.press('<up><up>60')).toMatch(/Design +40 +€480.00[\s\S]*Delivery +60 +€720.00/);
  await ui.press('<ctrl-s>');
  expect(await client.call('agreements.get', { id: 1 })).toMatchObject({
    services: [{ kind: 'time' }, { kind: 'time' }, { name: 'Portal', kind: 'fixed', salePrice: 1000 }],
    milestones: [{ amount: 400 }, { amount: 600 }],
  });
});

test('a recurring line counts its periods, and counts them again when the dates move', async () => {
  const { workspace, client } = await workspaceWithAgreement();
  await client.call('agreements.update', { id: 1, start: '2026-10-01', end: '2027-09-30' });
  const ui = await openConsole(workspace, { route: '/business/agreements/1/update' });
  expect(await ui.press('<ctrl-n>Support<ctrl-t>quar<enter>')).toMatch(/Support +Recurring +4 /);
  await ui.press('<pageup><pageup><up><up>');
  expect(await ui.press('><ctrl-s>')).not.toContain('✗');
  expect(await client.call('agreements.get', { id: 1 })).toMatchObject({
    end: '2027-10-01',
    services: [{}, {}, { every: 'quarter', quantity: 5 }],
  });
});

test('its page reaches a milestone, takes it back, changes a rate and renews', async () => {
  const { workspace, client } = await workspaceWithAgreement();
  await client.call('agreements.update', {
    id: 1,
    services: [{ id: 2, kind: 'fixed', quantity: 1, salePrice: 1000 }],
    milestones: [{ name: 'Delivery', percent: 100 }],
  });
  const ui = await openConsole(workspace, { route: '/business/agreements' });
  expect(await ui.press('<enter>')).toMatch(/Left to bill[\s\S]*Delivery +100% +€1,000.00 +Waiting/);
  expect(await ui.press('J<ctrl-s>')).toMatch(/Delivery .* Reached/);
  expect(await ui.press('U<ctrl-s>')).toMatch(/Delivery .* Waiting/);
  expect(await ui.press('P<enter><enter><tab>700<ctrl-s>')).toMatch(/Changes of rate[\s\S]*1 Dec 2026 +€700.00/);
  expect(await ui.press('R<ctrl-s>')).toContain('Agreement renewed! AGR-00002');
});
