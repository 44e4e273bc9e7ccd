import { expect, test } from 'vitest';
import { addDays } from '../../../../src/domain/calendar.ts';
import { lumen, TODAY } from '../../../support/firm.ts';
import { inHouseAgreement, line, openBooks } from './books.ts';

const totalsOn = async (firm, asOf) => (await firm.call('reports.aged', { asOf })).totals;

test('each band starts and ends on its day', async () => {
  const firm = await openBooks();
  for (const [index, late] of [0, 1, 30, 31, 60, 61, 90, 91].entries())
    await firm.issued({ issuedate: '2026-01-05', duedate: addDays(TODAY, -late), services: [line(2 ** index, '0%')] });
  await firm.draft();
  expect(await totalsOn(firm)).toEqual({
    notDue: 1,
    days1To30: 6,
    days31To60: 24,
    days61To90: 96,
    over90: 128,
    credits: 0,
    total: 255,
  });
});

test('a past day sees only what had happened by then', async () => {
  const firm = await openBooks();
  const invoice = await firm.sell('2026-03-01', 1000);
  await firm.receive(invoice, '2026-02-20', 200);
  await firm.credit(invoice, '2026-04-01', line(250));
  await firm.call('corrections.writeOff', { id: invoice.id, date: '2026-05-01', amount: 100, reason: 'Dispute' });
  await firm.receive(invoice, '2026-06-01', 600);
  const overpaid = await firm.sell('2026-06-01', 100);
  await firm.receive(overpaid, '2026-06-01', 170, { overpay: true });
  await firm.call('corrections.refund', { id: overpaid.id, date: '2026-07-01' });

  const days = ['02-19', '02-20', '03-01', '04-01', '05-01', '06-01', '07-01'];
  const totals = await Promise.all(days.map((day) => totalsOn(firm, `2026-${day}`)));
  expect(totals.map(({ total }) => total)).toEqual([0, -200, 1000, 700, 600, -50, 0]);
  expect(totals.map(({ credits }) => credits)).toEqual([0, -200, 0, 0, 0, -50, 0]);
  expect((await firm.call('reports.aged')).rows).toEqual([]);
});

test('a foreign balance is converted once, at its invoice’s rate', async () => {
  const firm = await openBooks();
  await firm.call('currencies.update', { id: 'USD', rate: 3 });
  const inDollars = () => firm.issued({ currency: 'USD', services: [line(200, '0%')] });
  const invoices = [await inDollars(), await inDollars()];
  await firm.call('currencies.update', { id: 'USD', rate: 2 });
  for (const invoice of invoices) await firm.receive(invoice, TODAY, 100);
  expect((await totalsOn(firm)).total).toBe(66.66);
});

test('one customer’s balance lists their invoices, credits apart', async () => {
  const firm = await openBooks();
  await firm.call('contacts.create', { ...lumen, username: 'aube', company: 'Aube SA', email: 'ap@aube.example' });
  const { id } = await firm.call('agreements.create', inHouseAgreement('aube'));
  await firm.sell(TODAY, 50, { customer: 'aube', agreement: id });
  await firm.sell(TODAY, 100);
  await firm.receive(await firm.sell(TODAY, 200), TODAY, 250, { overpay: true });

  expect((await firm.call('reports.aged')).rows).toMatchObject([
    { customer: { label: 'Aube SA' }, total: 60 },
    { customer: { label: 'Lumen SAS' }, notDue: 120, credits: -10, total: 110 },
  ]);
  expect((await firm.call('reports.aged', { customer: 'lumen' })).invoices).toMatchObject([
    { invoice: { label: 'INV-00002' }, notDue: 120 },
    { invoice: { label: 'INV-00003' }, credits: -10 },
  ]);
});
