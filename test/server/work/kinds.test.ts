import { expect, test } from 'vitest';
import { openFirmWithAgreement } from '../../support/firm.ts';

const deal = { customer: 'lumen', inHouse: true, status: 'active', start: '2026-10-16', end: '2027-10-15' };
const portal = { name: 'Portal', kind: 'fixed', salePrice: 60_000, customerTax: '20%' };
const support = { name: 'Support', kind: 'recurring', every: 'month', salePrice: 4000, customerTax: '20%' };
const milestones = [
  { name: 'Design', percent: 40, date: '2026-11-15' },
  { name: 'Delivery', percent: 60 },
];

test('an agreement keeps its kinds of service and its milestones, and can be sent back as it was read', async () => {
  const { call } = await openFirmWithAgreement();
  const overtime = { name: 'Overtime', unit: 'hour', salePrice: 95, customerTax: '20%' };
  const made = await call('agreements.create', { ...deal, services: [portal, support, overtime], milestones });
  expect(made).toMatchObject({
    services: [
      { kind: 'fixed', quantity: 1, every: null },
      { kind: 'recurring', every: 'month', ahead: false, quantity: 12 },
      { kind: 'time', unit: 'hour' },
    ],
    milestones: [
      { name: 'Design', amount: 24_000, date: '2026-11-15' },
      { name: 'Delivery', amount: 36_000, date: null, reachedOn: null },
    ],
  });
  await call('agreements.reach', { id: made.id, name: 'delivery', date: '2026-12-01' });
  const read = await call('agreements.changeRate', {
    id: made.id,
    service: 'Support',
    from: '2027-01-01',
    salePrice: 4200,
  });
  expect(read.milestones[1].reachedOn).toBe('2026-12-01');
  expect(read.services[1].rateChanges).toEqual([{ from: '2027-01-01', salePrice: 4200, purchasePrice: 0 }]);
  expect(await call('agreements.update', read)).toMatchObject({ services: read.services, milestones: read.milestones });
});
