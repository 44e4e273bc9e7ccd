import { expect, test } from 'vitest';
import { dataEngineer, lumen, november, openFirmWithAgreement } from '../../support/firm.ts';

const sheet = (entries = november, fields = {}) => ({ customer: 'lumen', month: '2026-11', entries, ...fields });
const day = (dayOfMonth, fields = {}) => ({ service: 1, dayOfMonth, day: 1, ...fields });

test('it is billed once, with a draft per agreement, and a deleted draft frees its own days', async () => {
  const { call, refusal } = await openFirmWithAgreement();
  await call('agreements.create', {
    customer: 'lumen',
    inHouse: true,
    orderNumber: 'PO-7',
    start: '2026-01-01',
    end: '2026-12-31',
    services: [{ name: 'Coach', quantity: 5, salePrice: 1000 }],
  });
  await call('timesheets.create', sheet([...november, day(27, { service: 'Coach', day: 0.5 })]));
  expect((await call('timesheets.generateInvoices', { id: 1 })).invoices).toMatchObject([
    {
      total: 15_210,
      duedate: '2027-01-15',
      serviceStart: '2026-11-01',
      serviceEnd: '2026-11-30',
      services: [{ quantity: 19.5, unit: 'day' }],
    },
    { total: 500, orderNumber: 'PO-7', timesheet: { label: 'TS-00001' } },
  ]);
  expect((await refusal('timesheets.generateInvoices', { id: 1 })).code).toBe('already-invoiced');
  expect((await refusal('timesheets.delete', { id: 1 })).status).toBe(422);

  await call('invoices.delete', { id: 2 });
  expect((await call('timesheets.get', { id: 1 })).invoiceGenerated).toBe(false);
  expect((await refusal('timesheets.update', { id: 1, entries: [day(2)] })).code).toBe('already-invoiced');
  await call('timesheets.update', { id: 1, entries: [...november, day(28, { service: 'Coach' })] });
  expect((await call('timesheets.generateInvoices', { id: 1, date: '2026-11-30' })).invoices).toMatchObject([
    { total: 1000, issuedate: '2026-11-30' },
  ]);
});

test('impossible entries are refused by their place', async () => {
  const { call, refusal } = await openFirmWithAgreement();
  await call('contacts.create', { ...lumen, username: 'other' });
  await call('agreements.create', { customer: 'other', inHouse: true, services: [dataEngineer] });
  const faults = async (entries) => Object.keys((await refusal('timesheets.create', sheet(entries))).errors);
  expect(await faults([day(2), day(3, { day: 1.5 })])).toEqual(['entries.1.day']);
  expect(await faults([day(2, { day: -1 })])).toEqual(['entries.0.day']);
  expect(await faults([day(31)])).toEqual(['entries.0.dayOfMonth']);
  expect(await faults([day(2), day(2)])).toEqual(['entries.1.dayOfMonth']);
  expect(await faults([day(2, { service: 2 })])).toEqual(['entries.0.service']);
  expect(await faults([day(2, { agreement: 2 })])).toEqual(['entries.0.agreement']);
  expect(await faults([day(2, { day: 0 })])).toEqual(['entries']);
  expect((await call('timesheets.list')).total).toBe(0);
});

test('doubtful days are taken with a warning', async () => {
  const { call } = await openFirmWithAgreement();
  await call('agreements.update', { id: 1, start: '2026-11-03', services: [{ id: 1, quantity: 2 }] });
  expect((await call('timesheets.create', sheet([day(4)]))).notices).toBeUndefined();
  const { notices } = await call('timesheets.create', sheet([day(2), day(4)]));
  expect(notices.map(({ code }) => code)).toEqual([
    'outside-agreement',
    'beyond-quantity',
    'more-than-a-day',
    'booked-twice',
  ]);
});

test('a consultant writes their own, and neither approves nor reopens', async () => {
  const { call, refusal, signInAs } = await openFirmWithAgreement();
  const leo = await signInAs('ROLE_CONSULTANT', 'leo');
  await call('timesheets.create', sheet());
  expect((await leo.refusal('timesheets.get', { id: 1 })).status).toBe(404);
  expect((await leo.refusal('timesheets.create', sheet(november, { consultant: 'claire' }))).status).toBe(403);
  expect((await leo.refusal('timesheets.create', sheet(november, { status: 2 }))).status).toBe(403);
  const own = await leo.call('timesheets.create', sheet(november, { status: 1 }));
  expect((await leo.call('timesheets.list')).rows).toMatchObject([{ id: own.id, days: 19.5 }]);

  await call('timesheets.approve', { id: own.id });
  expect((await leo.refusal('timesheets.update', { id: own.id, status: 0 })).status).toBe(403);
  expect((await refusal('timesheets.update', { id: own.id, entries: [day(2)] })).code).toBe('timesheet-approved');
  await call('timesheets.reopen', { id: own.id });
  expect((await leo.call('timesheets.update', { id: own.id, entries: [day(2)] })).days).toBe(1);
});

test('a service that names its consultant is theirs alone', async () => {
  const { call, signInAs } = await openFirmWithAgreement();
  const [leo, ines] = [await signInAs('ROLE_CONSULTANT', 'leo'), await signInAs('ROLE_CONSULTANT', 'ines')];
  await call('agreements.update', { id: 1, services: [{ id: 1, consultant: 'leo' }] });
  expect(await ines.call('agreements.serviceOptions', { customer: 'lumen' })).toEqual([]);
  expect((await ines.refusal('timesheets.create', sheet())).detail).toContain('another consultant');
  expect((await leo.call('timesheets.create', sheet())).days).toBe(19.5);
});
