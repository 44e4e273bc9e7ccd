import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';

test('word keys edit by the word in a field and in a search, and other Alt keys do nothing', async () => {
  const { workspace } = await workspaceWithAgreement();
  const ui = await openConsole(workspace, { route: '/business/customers/create' });
  expect(await ui.press('Éole Énergie<alt-backspace>Nord')).toMatch(/Company \* +Éole Nord\n/);
  expect(await ui.press('<alt-b>du <ctrl-left><ctrl-left>SA <alt-f><ctrl-right>x')).toMatch(/SA Éole dux Nord\n/);
  const before = ui.screen();
  expect(await ui.press('<alt-q><alt-é>\x1b\r\x1b[1;3A\x1b\x1b[B')).toBe(before);

  await ui.visit('/business/customers');
  expect(await ui.press('/un deux trois<alt-backspace><alt-b>et ')).toContain('/ un et deux');
});

test('a question over a form takes no letter, and one over a list does', async () => {
  const { workspace, client, addInvoice } = await workspaceWithAgreement({ COMPTOIR_LANG: 'fr' });
  const ui = await openConsole(workspace, { route: '/business/customers/create' });
  expect(await ui.press('Nova<esc>oui non qqq yy')).toMatch(/Les abandonner \?[\s\S]*\^Y Oui, abandonner/);
  expect(ui.written.join('')).toContain('abandonner\u00a0?');
  expect(await ui.press('<enter> SA')).toContain('Nova SA');
  await ui.press('<esc><ctrl-y>');
  expect(ui.route()).toBe('/business/customers');

  const { id } = await addInvoice(100);
  await ui.visit('/income/invoices');
  expect(await ui.press('i')).toMatch(/À Lumen SAS · 120,00 €[\s\S]*\[ Non \]/);
  await ui.press('<enter>');
  expect(await client.call('invoices.get', { id })).toMatchObject({ status: 0 });
  await ui.press('io');
  expect(await client.call('invoices.get', { id })).toMatchObject({ status: 1 });
});

test('Ctrl-Z gives the terminal back as it was, and then draws the form again', async () => {
  const { workspace } = await workspaceWithAgreement();
  const ui = await openConsole(workspace, { route: '/business/customers/create' });
  expect(await ui.press('Nova<ctrl-z> SA')).toContain('Nova SA');
  expect(ui.suspensions).toEqual([{ isRaw: false, last: expect.stringMatching(/\?1000l.*\?1049l$/) }]);
  expect(ui.stdin.isRaw).toBe(true);
});

const letters = [...'oyneqdciprxEPA lh1209éœ-.,?!/:'];
const editing = ['backspace', 'delete', 'left', 'right', 'home', 'end', 'tab', 'up', 'down', 'ctrl-w', 'ctrl-u'];
const withAlt = ['alt-backspace', 'ctrl-left', 'ctrl-right', ...[...'bfoydqOé1 '].map((key) => `alt-${key}`)];
const key = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...letters) },
  { weight: 1, arbitrary: fc.constantFrom(...editing).map((name) => `<${name}>`) },
  { weight: 2, arbitrary: fc.constantFrom(...withAlt).map((name) => `<${name}>`) },
);

test.each(['/business/customers/1/update', '/business/agreements/1/update', '/income/invoice/create'])(
  'whatever is typed into %s, no record changes',
  async (route) => {
    const { workspace, client, addInvoice } = await workspaceWithAgreement({ COMPTOIR_LANG: 'fr' });
    await addInvoice(100);
    const before = await client.call('audit.list', {});
    for (const keys of fc.sample(fc.array(key, { minLength: 60, maxLength: 60 }), { seed: 16, numRuns: 3 })) {
      const ui = await openConsole(workspace, { route });
      await ui.press(keys.join(''));
      expect(ui.route(), keys.join('')).toBe(route);
    }
    expect(await client.call('audit.list', {})).toEqual(before);
  },
);
