import { expect, test } from 'vitest';
import { november, TODAY } from '../../support/firm.ts';
import { openBooks } from './reports/books.ts';

test('unpaid invoices come oldest first, five a page, with those from before the period', async () => {
  const firm = await openBooks();
  await firm.receive(await firm.sell('2025-12-01', 1000, { currency: 'USD' }), TODAY, 200);
  for (const day of [30, 29, 28, 27, 26]) await firm.sell(`2026-11-${day}`, day * 10);
  await firm.receive(await firm.sell('2026-01-01', 10), TODAY, 12);
  await firm.draft();

  const page = await firm.call('dashboard.unpaidInvoices', { start: '2026-01-01', end: '2026-12-31' });
  expect(page).toMatchObject({ total: 6, pages: 2, size: 5 });
  expect(page.rows.map(({ days }) => days)).toEqual([365, 5, 4, 3, 2]);
  expect(page.rows[0]).toMatchObject({ invoiceNumber: 'INV-00001', amount: 800 });
  const firstOf = async (input) => (await firm.call('dashboard.unpaidInvoices', input)).rows[0];
  expect((await firstOf({ sort_by: 'days', sort_dir: 'ASC' })).days).toBe(1);
  expect((await firstOf({ sort_by: 'amount' })).amount).toBe(312);
});

test('the sales chart totals twelve months, this month and this week', async () => {
  const firm = await openBooks({ today: '2026-12-09' });
  const invoice = await firm.sell('2025-12-01', 1000);
  for (const [date, amount] of [
    ['2025-12-31', 1],
    ['2026-01-01', 2],
    ['2026-12-06', 4],
    ['2026-12-07', 8],
  ])
    await firm.receive(invoice, date, amount);

  const chart = await firm.call('dashboard.salesChart');
  expect(chart).toMatchObject({ yearTotal: 14, monthTotal: 12, weekTotal: 8 });
  expect([chart.data.length, chart.data[0], chart.data[11]]).toEqual([
    12,
    { x: 1, y: 2, month: '2026-01' },
    { x: 12, y: 12, month: '2026-12' },
  ]);
  expect((await firm.call('dashboard.incomes', { size: 2 })).map(({ amount }) => amount)).toEqual([8, 4]);
});

test('the search and the counts show each user only what they may see', async () => {
  const firm = await openBooks();
  const consultant = await firm.signInAs('ROLE_CONSULTANT');
  await firm.sell('2026-01-01', 100);
  await firm.call('timesheets.create', { customer: 'lumen', month: '2026-11', entries: november, status: 1 });
  await consultant.call('timesheets.create', { customer: 'lumen', month: '2026-10', entries: november.slice(0, 1) });

  const found = async (user, query) => (await user.call('search.records', { query })).map(({ label }) => label);
  expect(await found(firm, 'LÜMEN')).toEqual(['Lumen SAS', 'INV-00001', 'AGR-00001', 'TS-00002', 'TS-00001']);
  expect(await found(firm, 'inv-0')).toEqual(['INV-00001']);
  expect(await found(firm, '%')).toEqual([]);
  expect(await found(consultant, 'lumen')).toEqual(['TS-00002']);

  expect(await firm.call('dashboard.notifications')).toMatchObject({ overdueInvoices: 1, timesheetsToApprove: 1 });
  expect(await consultant.call('dashboard.notifications')).toMatchObject({
    overdueInvoices: 0,
    timesheetsToApprove: 0,
  });
  for (const name of ['dashboard.counters', 'dashboard.incomes', 'reports.margin', 'reports.aged'])
    expect((await consultant.refusal(name)).status).toBe(403);
});
