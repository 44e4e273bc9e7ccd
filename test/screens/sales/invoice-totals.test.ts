import { expect, test } from 'vitest';
import cases from '../../fixtures/totals.json' with { type: 'json' };
import { openConsole } from '../../support/console.ts';
import { workspaceWithAgreement } from '../../support/console-records.ts';

const digitsOf = (amount) => amount.replace(/\D/g, '');

test.each(cases)('$name, typed in the invoice form', async ({ precision, lines, expect: totals, ...discount }) => {
  const { workspace, client } = await workspaceWithAgreement();
  const marks = { symbol: '¤', symbolPosition: 'left', decimalMark: '.', thousandSeparator: ',' };
  await client.call('currencies.create', { name: 'Test', code: 'XTS', rate: 1, precision, ...marks });
  for (const rate of new Set(lines.map((line) => line.rate)))
    await client.call('taxes.create', { name: `at_${rate}_pc`, rate });
  const ui = await openConsole(workspace, { route: '/income/invoice/create' });

  await ui.press('lumen<enter><tab>XTS<enter><tab><tab><tab><tab><tab>');
  const typed = lines.map(
    ({ quantity, price, rate }) => `Work<tab>${quantity}<tab>${price}<tab>at_${rate}_pc<enter><tab>`,
  );
  await ui.press(typed.join('<enter>'));
  await ui.press(`<tab>${discount.discountValue ?? ''}<tab>${discount.discountType === 2 ? '<space>' : ''}`);

  const [, subtotal, tax, off = '0', total] = /Subtotal (\S+) +Tax (\S+) +(?:Discount (\S+) +)?Total (\S+)/.exec(
    ui.screen(),
  );
  expect([subtotal, tax, total].map(digitsOf)).toEqual([totals.subtotal, totals.tax, totals.total].map(digitsOf));
  expect(Number(digitsOf(off))).toBe(Number(digitsOf(totals.discount)));

  expect(await ui.press('<ctrl-s>')).toContain('Success!');
  expect(await client.call('invoices.get', { id: 1 })).toMatchObject({
    total: Number(totals.total),
    tax: Number(totals.tax),
  });
});

test('a discount typed with % is a percentage, and a price so typed is refused', async () => {
  const { workspace } = await workspaceWithAgreement();
  const ui = await openConsole(workspace, { route: '/income/invoice/create' });
  await ui.press('lumen<enter><tab><tab><tab><tab><tab><tab><tab>');
  expect(await ui.press('Work<tab>1<tab>50%<tab>')).toContain('“50%” is a percentage');
  await ui.press('<shift-tab>250<tab><tab><tab>');
  expect(await ui.press('<tab>10%')).toMatch(/Discount \S*30[.,]00\S* +Total \S*270[.,]00/);
});
