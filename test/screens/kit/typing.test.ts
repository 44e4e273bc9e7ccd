import { expect, test } from 'vitest';
import { emptyWorkspace, openConsole } from '../../support/console.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const RUNS = [LETTERS, LETTERS.toUpperCase(), '0123456789:?/!.*,-'];

/** Each kind of text box, with the keys that lead to it. */
const boxes = {
  'a path': ['/income/invoices', 'x'],
  'the invoices that a bank line pays': ['/banking/reconcile', 'jjp'],
  'a search': ['/income/invoices', '/'],
  'the palette': ['/', ':'],
  'a picker': ['/income/invoices/create', '<enter>'],
  'a form': ['/business/customers/create', ''],
  'a form in a dialog': ['/settings/contacts', '<enter>'],
  'a long text': ['/settings/emailtemplate', '<tab><enter>'],
};

test('no shortcut takes a character that is typed into a text box', async () => {
  const workspace = emptyWorkspace();
  await workspace.setUpSample({});
  for (const [box, [route, keys]] of Object.entries(boxes)) {
    const ui = await openConsole(workspace, { route });
    await ui.press(keys);
    for (const run of RUNS) expect.soft(await ui.press(`<ctrl-u>${run}`), box).toContain(run);
  }
});

test('q closes a dialog that takes no text', async () => {
  const workspace = emptyWorkspace();
  await workspace.setUpSample({});
  const ui = await openConsole(workspace, { route: '/income/invoices?status=draft' });
  expect(await ui.press('d')).toContain('Are you sure');
  expect(await ui.press('q')).toMatch(/^(?![\s\S]*Are you sure)[\s\S]*INV-00043/);
});
