import { expect, test } from 'vitest';
import { line, openBooks } from './books.ts';

test('the reports count cash at its stored rate, and agree with the dashboard', async () => {
  const firm = await openBooks();
  const [euros, dollars] = [
    await firm.sell('2026-09-10', 1000),
    await firm.sell('2026-10-10', 500, { currency: 'USD' }),
  ];
  await firm.receive(euros, '2026-10-31', 1200);
  await firm.receive(dollars, '2026-11-01', 100);
  await firm.credit(euros, '2026-11-05', line(100));
  await firm.call('corrections.refund', { id: euros.id, date: '2026-11-06' });
  await firm.call('expenses.create', { date: '2026-11-30', amount: 1500 });
  await firm.call('expenses.create', { date: '2026-12-01', amount: 7 });
  await firm.call('currencies.update', { id: 'USD', rate: 2 });

  const autumn = { start: '2026-09-01', end: '2026-11-30' };
  expect(await firm.call('reports.overview', autumn)).toMatchObject({
    months: ['2026-09', '2026-10', '2026-11'],
    netSales: { amounts: [1000, 400, -100], total: 1300 },
    income: { amounts: [0, 1200, -40], total: 1160 },
    payment: { amounts: [0, 0, 1500], total: 1500 },
    profit: { amounts: [0, 1200, -1540], total: -340 },
  });
  expect((await firm.call('reports.income', autumn)).rows).toMatchObject([{ amounts: [0, 1200, -40], total: 1160 }]);
  expect((await firm.call('reports.payment', { year: 2026 })).total).toBe(1507);
  expect((await firm.call('reports.profit', autumn)).total).toBe(-340);
  expect(await firm.call('dashboard.counters', autumn)).toEqual({
    agreement: 1,
    revenue: 1160,
    payment: 1500,
    profit: -340,
  });
  expect(await firm.call('dashboard.tinyCharts', autumn)).toMatchObject({ totalRevenue: 1160, totalProfit: -340 });
});

test('a period is completed from the financial year, and a wrong one names its field', async () => {
  const firm = await openBooks();
  const periodOf = async (input) => {
    const { start, end } = await firm.call('reports.income', input);
    return `${start} ${end}`;
  };
  expect(await periodOf({})).toBe('2026-01-01 2026-12-31');
  expect(await periodOf({ start: '2026-03-15' })).toBe('2026-03-15 2026-12-01');
  expect(await periodOf({ end: '2024-06-30' })).toBe('2024-01-01 2024-06-30');

  const faultOf = async (input) => Object.keys((await firm.refusal('reports.profit', input)).errors);
  expect(await faultOf({ start: '2026-02-01', end: '2026-01-31' })).toEqual(['end']);
  expect(await faultOf({ year: 2026, end: '2026-01-31' })).toEqual(['year']);
  expect(await faultOf({ start: '1990-01-01' })).toEqual(['start']);
});
