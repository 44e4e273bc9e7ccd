import { expect, test } from 'vitest';
import { emptyWorkspace, openConsole } from '../../support/console.ts';

async function openSample(options) {
  const workspace = emptyWorkspace();
  await workspace.setUpSample({});
  return openConsole(workspace, options);
}

test('the forecast shows its lowest point and its chart, and a week opens onto its items and their records', async () => {
  const ui = await openSample({ route: '/reports/forecast' });
  expect(ui.screen()).toMatch(/Lowest point: €[\d,.]+ on \d+ Dec 2026/);
  expect(ui.screen()).toMatch(/┤[\s\S]*Dec +Jan +Feb/);
  expect(await ui.press('<enter>')).toMatch(/Week 1[\s\S]*INV-00032/);
  expect(await ui.press('>')).toContain('Week 2');
  expect(await ui.press('[<enter>')).toContain('Income › Invoices');
});

test.each([
  [80, 24],
  [160, 45],
])(
  'at %i × %i the dashboard gains the bank balance and what there is to do, and Enter goes to it',
  async (columns, rows) => {
    const ui = await openSample({ columns, rows });
    await expect.poll(() => ui.screen()).toMatch(/In the bank €[\d,.]+/);
    expect(await ui.press('<shift-tab><down>')).toMatch(/▸ +3 +Late invoices/);
    expect(await ui.press('<enter>')).toMatch(/Income › Invoices[\s\S]*INV-00032/);
  },
);
