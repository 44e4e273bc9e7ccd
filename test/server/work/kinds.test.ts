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

const codesOf = ({ notices = [] }) => notices.map(({ code }) => code);

/** Agreement 2, whose services are 2 (Portal) and 3 (Support). */
async function firmWithDeal(fields = {}) {
  const firm = await openFirmWithAgreement();
  const made = await firm.call('agreements.create', { ...deal, services: [portal, support], milestones, ...fields });
  return { ...firm, made, id: made.id, bill: (month) => firm.call('month.bill', { month }) };
}

test.each([
  [{ services: [portal], milestones: [milestones[0]] }, 'milestones', 'must add up to 100%, and make 40%'],
  [{ services: [support], milestones }, 'milestones', 'need a fixed-price service'],
  [
    { services: [portal], milestones: [milestones[0], { name: 'DESIGN', percent: 60 }] },
    'milestones.1.name',
    'another',
  ],
  [{ services: [{ ...support, every: undefined }] }, 'services.0.every', 'is required'],
  [{ services: [{ ...portal, every: 'month' }] }, 'services.0.every', 'only for a recurring'],
  [{ services: [{ name: 'Days', ahead: true }] }, 'services.0.ahead', 'only for a recurring'],
  [{ services: [{ ...support, quantity: 2.5 }] }, 'services.0.quantity', 'whole number'],
])('%j is refused, and leaves nothing behind', async (fields, field, reason) => {
  const { call, refusal } = await openFirmWithAgreement();
  expect((await refusal('agreements.create', { ...deal, ...fields })).errors[field]).toContain(reason);
  expect((await call('agreements.list', {})).total).toBe(1);
});

test('a number of periods follows the dates, unless it was meant to stop early', async () => {
  const { call, id } = await firmWithDeal({ services: [support, { ...support, quantity: 3 }], milestones: [] });
  const quantities = async (fields) =>
    (await call('agreements.update', { id, ...fields })).services.map((one) => one.quantity);
  expect(await quantities({ end: '2028-10-15' })).toEqual([24, 3]);
  expect(await quantities({ services: [{ id: 2, every: 'quarter' }] })).toEqual([8, 3]);
  expect(await quantities({ end: '2026-12-15' })).toEqual([1, 2]);
  expect(codesOf(await call('agreements.update', { id, services: [{ id: 2, quantity: 4 }] }))).toEqual(['cut-short']);
  const open = await call('agreements.create', { ...deal, end: undefined, services: [{ ...support, quantity: 6 }] });
  expect([open.end, codesOf(open)]).toEqual(['2027-04-15', []]);
  expect(codesOf(await call('agreements.create', { ...deal, services: [portal] }))).toEqual(['no-milestone']);
});

test('milestones keep their order and stay reached when the list is replaced', async () => {
  const { call, refusal, id } = await firmWithDeal();
  await call('agreements.reach', { id, name: 'Delivery' });
  expect(codesOf(await call('agreements.reach', { id, name: 'Delivery' }))).toEqual(['unchanged']);
  const list = [
    { name: '1', percent: 10 },
    { name: 'Delivery', percent: 90 },
  ];
  expect((await call('agreements.update', { id, milestones: list })).milestones).toMatchObject([
    { name: '1', reachedOn: null, amount: 6000 },
    { name: 'Delivery', reachedOn: '2026-12-01' },
  ]);
  expect((await call('agreements.reach', { id, name: 'Delivery', undo: true })).milestones[1].reachedOn).toBeNull();
  expect((await refusal('agreements.reach', { id, name: 'Design' })).detail).toContain('Choose among: 1, Delivery.');
});

test('what is invoiced keeps its meaning, until its draft is deleted', async () => {
  const { call, refusal, id, bill } = await firmWithDeal();
  expect(codesOf(await call('agreements.update', { id, status: 'closed' }))).toEqual([
    'left-to-bill',
    'fixed-price-left',
  ]);
  await call('agreements.update', { id, status: 'active' });
  await bill('2026-11');
  const code = async (fields) => (await refusal('agreements.update', { id, ...fields })).code;
  expect(await code({ services: [{ id: 2, quantity: 2 }] })).toBe('price-fixed');
  expect(await code({ services: [{ id: 3, salePrice: 1 }] })).toBe('price-fixed');
  expect(await code({ services: [{ id: 3, every: 'year' }] })).toBe('kind-fixed');
  expect(await code({ services: [{ id: 3, kind: 'time' }] })).toBe('kind-fixed');
  expect(await code({ milestones: [{ name: 'All', percent: 100 }] })).toBe('milestone-billed');
  expect(await code({ start: '2026-11-01' })).toBe('period-billed');
  expect((await refusal('agreements.reach', { id, name: 'Design', undo: true })).code).toBe('milestone-billed');
  const rate = { id, service: 'Support', salePrice: 4200 };
  expect((await refusal('agreements.changeRate', { ...rate, from: '2026-11-30' })).detail).toContain(
    'until 2026-11-30',
  );
  expect((await refusal('agreements.changeRate', { ...rate, service: 'Portal', from: '2027-01-01' })).code).toBe(
    'fixed-price',
  );
  await call('agreements.changeRate', { ...rate, from: '2026-12-01' });
  const split = [milestones[0], { name: 'Beta', percent: 30 }, { name: 'Delivery', percent: 30 }];
  expect((await call('agreements.update', { id, milestones: split })).milestones.map((one) => one.invoiced)).toEqual([
    true,
    false,
    false,
  ]);
  expect(codesOf(await call('agreements.update', { id, end: '2026-11-15' }))).toEqual(['billed-past-end']);
  for (const invoice of (await call('invoices.list', {})).rows) await call('invoices.delete', { id: invoice.id });
  await call('agreements.update', { id, start: '2026-11-01', services: [{ id: 2, kind: 'time' }], milestones: [] });
});

test('a rate changes from a day whose time is not invoiced, and can be replaced or removed', async () => {
  const { call, refusal } = await openFirmWithAgreement();
  const change = async (from, salePrice, more = {}) =>
    (await call('agreements.changeRate', { id: 1, service: 'data engineer', from, salePrice, ...more })).services[0]
      .rateChanges;
  await change('2026-11-16', 690, { purchasePrice: 550 });
  expect(await change('2026-11-16', 700)).toEqual([{ from: '2026-11-16', salePrice: 700, purchasePrice: 550 }]);
  const entries = [13, 16].map((dayOfMonth) => ({ service: 1, dayOfMonth, day: 1 }));
  await call('timesheets.create', { customer: 'lumen', month: '2026-11', entries });
  expect((await call('timesheets.generateInvoices', { id: 1 })).invoices[0].subtotal).toBe(1350);
  expect((await refusal('agreements.changeRate', { id: 1, service: 1, from: '2026-11-16', salePrice: 1 })).code).toBe(
    'price-fixed',
  );
  expect(await change('2026-11-17', 720)).toHaveLength(2);
  expect(await change('2026-11-17', 700)).toHaveLength(1);
});

test('a renewal follows on, at the rates of its first day', async () => {
  const { call, id } = await firmWithDeal({ orderNumber: 'PO-1', terms: '30-eom' });
  await call('agreements.reach', { id, name: 'Delivery' });
  for (const [from, salePrice] of [
    ['2027-01-01', 4200],
    ['2028-01-01', 4400],
  ])
    await call('agreements.changeRate', { id, service: 'Support', from, salePrice });
  const renewal = await call('agreements.renew', { id });
  expect(renewal).toMatchObject({
    ...{ start: '2027-10-16', end: '2028-10-15', status: 0, orderNumber: '', terms: '30-eom' },
    services: [
      { salePrice: 60_000 },
      { salePrice: 4200, quantity: 12, rateChanges: [{ from: '2028-01-01', salePrice: 4400 }] },
    ],
    milestones: [{ date: '2027-11-15' }, { date: null, reachedOn: null }],
  });
  expect(codesOf(renewal)).toEqual(['fixed-price-renewed', 'agreement-not-active']);
  const again = await call('agreements.renew', { id, end: '2028-01-15', status: 'active' });
  expect([again.services[1].quantity, codesOf(again)]).toEqual([3, ['fixed-price-renewed', 'renewal-overlaps']]);
});

test('hours and time on a fixed price are booked with no warning, and only days are days worked', async () => {
  const overtime = { name: 'Overtime', unit: 'hour', quantity: 10, customerTax: '20%' };
  const { call, refusal, server, id } = await firmWithDeal({ services: [portal, overtime] });
  const sheet = (entries) => ({
    customer: 'lumen',
    month: '2026-11',
    entries: entries.map(([service, dayOfMonth, day]) => ({ service, dayOfMonth, day })),
  });
  const made = await call(
    'timesheets.create',
    sheet([
      ['Portal', 2, 1],
      ['Portal', 3, 1],
      ['Overtime', 2, 8],
    ]),
  );
  expect([made.days, codesOf(made)]).toEqual([2, []]);
  const more = await call('timesheets.create', sheet([['Overtime', 2, 4]]));
  expect([more.days, more.notices]).toMatchObject([
    0,
    [{ message: expect.stringContaining('“Overtime” now has 12 hours booked, for 10 agreed.') }],
  ]);
  expect((await refusal('timesheets.create', sheet([['Overtime', 4, 25]]))).detail).toContain('at most 24 hours');
  expect((await refusal('timesheets.create', sheet([['Portal', 4, 2]]))).detail).toContain('at most 1 day');
  expect((await refusal('agreements.update', { id, services: [{ id: 3, unit: 'day' }] })).code).toBe('in-use');
  const file = (unit) => ({
    name: 'a.csv',
    bytes: Buffer.from(`date,customer,service,days,unit\n2026-11-09,lumen,Overtime,3,${unit}`),
  });
  expect(JSON.stringify(await refusal('imports.run', { kind: 'timesheet', file: file('days') }))).toContain(
    'must be hour',
  );
  await call('imports.run', { kind: 'timesheet', file: file('heures') });
  expect((await call('agreements.get', { id })).services[1]).toMatchObject({ booked: 15, daysBooked: 0 });
  expect((await server.check()).faults).toEqual([]);
});
