import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emptyWorkspace, openConsole, PASSWORD } from '../support/console.ts';

test('from first run to a paid invoice, by keyboard alone at 80×24', async () => {
  const workspace = emptyWorkspace();
  const ui = await openConsole(workspace);
  expect(ui.screen()).toContain('Welcome to Comptoir');
  await ui.press('j<enter>Atelier Nord<tab><tab><tab><tab><tab>claire<tab>claire@example.com<tab>');
  expect(await ui.press(`${PASSWORD}<tab>${PASSWORD}<enter>`)).toContain('Atelier Nord is ready');

  await ui.press(':customers<enter>nLumen SAS<tab>lumen<tab><tab>Ana<tab>Roy<tab>ap@lumen.example<tab>');
  expect(await ui.press('1 rue Haute, 59000 Lille<tab><tab><tab><tab>123456782<ctrl-s>')).toContain('Success!');
  expect(await ui.press('<enter>')).toMatch(/CLI-00001.*Lumen SAS/);

  await ui.press(':/business/suppliers<enter>nOkapi EURL<tab>okapi<tab><tab>Léo<tab>Petit<tab>leo@okapi.example<tab>');
  await ui.press('2 rue Basse<tab><tab><tab><tab>987654324<tab><tab>+33 3 20 00 00 00<tab>https://okapi.example');
  expect(await ui.press('<ctrl-s><enter>')).toMatch(/ST-00001.*Okapi EURL/);

  await ui.press(':agreements<enter>nlum<enter><tab><tab>oka<enter><tab><tab><tab><tab>');
  await ui.press('2026-09-01<tab>2027-08-31<tab><tab>Data engineer<tab>210<tab>650<tab>520');
  expect(ui.screen()).toMatch(/Subtotal .*136.500.00.*Tax .*27.300.00.*Total .*163.800.00/);
  expect(await ui.press('<ctrl-s><enter>')).toMatch(/CT-00001.*Lumen SAS.*Active/);

  expect(await ui.press(':/timesheet<enter>nlum<enter>2026-11<tab><tab>w')).toContain('November 2026 · 20 days');
  expect(await ui.press('G<left><left><left><space>')).toMatch(/27 \[½\][\s\S]*19.5 days/);
  expect(await ui.press('<ctrl-s><enter>')).toMatch(/CRA-00001.*Lumen SAS.*19.5/);

  expect(await ui.press('x<enter>')).toContain('CRA-00001.pdf');
  expect(await ui.press('i')).toContain('You can do it only once!');
  expect(await ui.press('<enter>')).toContain('Invoice generated!');
  expect(await ui.press('<enter>')).toMatch(/DRAFT.*Amount due .*15.210.00/);
  expect(await ui.press('i')).toMatch(/not approved[\s\S]*anyway/);
  expect(await ui.press('y')).toMatch(/F2026-00001 +SENT/);
  expect(await ui.press('x<enter>')).toContain('F2026-00001.pdf');
  expect(await ui.press('p5000<ctrl-s>')).toMatch(/PARTIAL PAID.*Amount due .*10.210.00/);

  expect(await workspace.client.call('invoices.get', { id: 'F2026-00001' })).toMatchObject({
    subtotal: 12675,
    tax: 2535,
    total: 15210,
    amountDue: 10210,
    duedate: '2027-01-15',
  });
  for (const name of ['F2026-00001.pdf', 'CRA-00001.pdf']) {
    expect(readFileSync(join(ui.cwd, name)).subarray(0, 5).toString()).toBe('%PDF-');
  }
  await ui.press('q');
  await ui.finished;
});

test('from an empty home to a paid invoice takes at most 50 keys, beside what is typed into fields', async () => {
  const workspace = emptyWorkspace();
  const ui = await openConsole(workspace);
  const tabs = (count) => '<tab>'.repeat(count);
  // What is typed stands in quotes.
  const script = [
    `j<enter>"Atelier Nord"${tabs(5)}"claire"<tab>"claire@example.com"<tab>"${PASSWORD}"<tab>"${PASSWORD}"<enter>`,
    ':"new invoice"<enter>',
    `"Lumen SAS"<enter>"lumen"${tabs(2)}"Ana"<tab>"Roy"<tab>"ap@lumen.example"<tab>"1 rue Haute, 59000 Lille"`,
    `${tabs(4)}"123456782"<ctrl-s>`,
    '<enter><enter>"Audit"<tab>"10"<tab>"900"<ctrl-s>',
    '<pagedown>"Audit"<tab>"3"<tab>"900"<ctrl-s><enter>',
    'iyp<ctrl-s>',
  ].join('');
  expect(script.replace(/"[^"]*"/g, '').match(/<[^>]+>|./g)).toHaveLength(38);
  await ui.press(script.replaceAll('"', ''));
  expect(await workspace.client.call('invoices.get', { id: 'F2026-00001' })).toMatchObject({
    customer: { label: 'Lumen SAS' },
    total: 3240,
    amountPaid: 3240,
    status: 4,
  });
});
