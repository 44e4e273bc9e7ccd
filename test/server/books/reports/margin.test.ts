import { expect, test } from 'vitest';
import { dataEngineer, november } from '../../../support/firm.ts';
import { inHouseAgreement, openBooks } from './books.ts';

const worked = (month, entries) => ({ customer: 'lumen', month, entries });

test('the margin is days × prices, and a supplier is owed the cost with its VAT', async () => {
  const firm = await openBooks();
  await firm.call('timesheets.create', worked('2026-10', november.slice(0, 1)));
  await firm.call('timesheets.create', worked('2026-11', november));
  await firm.call('supplierPayments.create', { user: 'okapi', agreement: 1, date: '2026-11-15', amount: 500 });

  const period = { start: '2026-11-01', end: '2026-11-30' };
  const totals = { days: 19.5, sales: 12675, cost: 10140, margin: 2535, rate: 20 };
  const labels = { agreement: 'AGR-00001', customer: 'Lumen SAS', consultant: 'claire', month: '2026-11' };
  for (const [by, label] of Object.entries(labels)) {
    expect(await firm.call('reports.margin', { ...period, by })).toMatchObject({
      rows: [{ group: { label }, ...totals }],
      totals,
      suppliers: [{ supplier: { label: 'Okapi EURL' }, owed: 12168, paid: 500, outstanding: 12292 }],
    });
  }
  expect((await firm.call('reports.margin', { start: '2026-11-26', end: '2026-11-27' })).totals.days).toBe(1.5);
});

test('in-house work is owed to nobody, and billed days keep their invoice’s exchange rate', async () => {
  const firm = await openBooks();
  await firm.call('agreements.create', {
    ...inHouseAgreement('lumen'),
    currency: 'USD',
    services: [{ ...dataEngineer, name: 'Audit', salePrice: 1000, purchasePrice: 500 }],
  });
  const day = [{ service: 'Audit', dayOfMonth: 2, day: 1 }];
  const { id } = await firm.call('timesheets.create', worked('2026-10', day));
  await firm.call('timesheets.generateInvoices', { id });
  await firm.call('timesheets.create', worked('2026-11', day));
  await firm.call('currencies.update', { id: 'USD', rate: 2 });

  expect(await firm.call('reports.margin', { by: 'month' })).toMatchObject({
    rows: [
      { sales: 800, cost: 400 },
      { sales: 500, cost: 250 },
    ],
    suppliers: [],
  });
});

test('the days of an agreement that was billed whole keep that invoice’s exchange rate', async () => {
  const firm = await openBooks();
  const services = [{ ...dataEngineer, name: 'Audit', salePrice: 1000 }];
  const { id } = await firm.call('agreements.create', { ...inHouseAgreement('lumen'), currency: 'USD', services });
  await firm.call('timesheets.create', worked('2026-11', [{ service: 'Audit', dayOfMonth: 2, day: 1 }]));
  await firm.call('agreements.generateInvoices', { id });
  await firm.call('currencies.update', { id: 'USD', rate: 2 });

  expect((await firm.call('reports.margin', {})).totals).toMatchObject({ days: 1, sales: 800 });
});
