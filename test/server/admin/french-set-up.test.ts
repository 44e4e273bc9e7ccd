import { expect, test } from 'vitest';
import { openFirm, openFirmWithAgreement } from '../../support/firm.ts';
import { engines, oldBooks, serverOn } from '../db/upgrade/old-books.ts';

const taxesOf = async ({ call }) => (await call('taxes.list', { sort_by: 'id', sort_dir: 'ASC' })).rows;
const taxNamed = async ({ call }, tax) =>
  (await call('items.create', { sku: tax, name: 'Day', salePrice: 1, tax })).tax.label;

test('a French company starts with the taxes that need a wording, and 0% is still the plain one', async () => {
  const firm = await openFirm();
  expect((await taxesOf(firm)).slice(5)).toMatchObject([
    { id: 6, name: 'Reverse charge', rate: 0, category: 'AE', reason: expect.stringContaining('article 196') },
    { id: 7, name: 'Outside the EU', rate: 0, category: 'G', reason: expect.stringContaining('259-1') },
    { name: 'Export of goods', category: 'G', reason: expect.stringContaining('262 I') },
    { name: 'Exempt training', category: 'E', reason: expect.stringContaining('261-4-4°') },
    { name: 'Small business exemption', category: 'E', reason: expect.stringContaining('293 B') },
  ]);
  expect(await taxNamed(firm, '0%')).toBe('VAT 0%');
  expect(await taxesOf(await openFirm({ setUp: { country: 'BE' } }))).toEqual([]);
});

test.each(engines)('an upgrade on %s adds them, and what named a tax still does', async (engine) => {
  const upgraded = async (sql) => serverOn(await oldBooks(engine, sql));
  const renamed = await upgraded(
    "update taxes set name = 'autoliquidation', search = 'autoliquidation 0' where category = 'AE'",
  );
  expect((await taxesOf(renamed)).slice(7).map(({ name }) => name)).toEqual([
    'Export of goods',
    'Exempt training',
    'Small business exemption',
  ]);
  expect(await taxNamed(renamed, '0%')).toBe('VAT 0%');
  expect(await taxNamed(renamed, 'Exempt training')).toBe('Exempt training');

  const exempt = await upgraded(
    "update taxes set enabled = 0 where category in ('AE', 'G'); update taxes set category = 'E' where category = 'Z'",
  );
  expect(await taxesOf(exempt)).toHaveLength(10);
  expect(await taxNamed(exempt, '0%')).toBe('VAT 0%');
});

test('French conventions give gapless numbers, French prefixes and dates; without them nothing changes', async () => {
  const french = await openFirmWithAgreement({ setUp: { conventions: 'french' } });
  expect((await french.draft()).invoiceNumber).toBe('DRAFT-1');
  expect(await french.issued()).toMatchObject({ invoiceNumber: 'F2026-00001', agreement: { label: 'CT-00001' } });
  expect((await french.call('settings.creditNote')).next).toBe('AV2026-00001');
  expect((await french.call('settings.localization')).date_format).toBe('DD/MM/YYYY');
  expect(await french.server.check()).toMatchObject({ faults: [], gaps: [] });

  const early = await openFirm({ setUp: { conventions: 'french', numbering: 'save' } });
  expect((await early.call('settings.invoice')).next).toBe('F2026-00001');
  const plain = await openFirm();
  expect(await plain.call('settings.invoice')).toMatchObject({ number_at: 'save', next: 'INV-00001' });
  expect((await plain.call('settings.localization')).date_format).toBe('DD-MM-YYYY');
});
