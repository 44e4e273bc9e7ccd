import { expect, test } from 'vitest';
import { openEmptyServer } from '../../support/firm.ts';

test.each([
  ['2026-12-01', 'en'],
  ['2027-03-31', 'fr'],
  ['2028-09-15', 'en'],
])('the sample company made on %s has every stage, and 42 is a draft', async (today, language) => {
  const { server, clientFor, folder } = await openEmptyServer({ today });
  const { call } = clientFor(await server.setUpSample({ mailFolder: folder }, language));
  const { rows } = await call('invoices.list', { size: 100 });
  expect(rows.map(({ status }) => status)).toEqual(expect.arrayContaining([0, 1, 3, 4, 5]));
  expect(rows.every(({ issuedate }) => issuedate <= today)).toBe(true);
  expect((await call('revenues.list')).rows[0].date <= today).toBe(true);
  expect((await call('invoices.markSent', { id: 42 })).notices).toBeUndefined();
});

test.each([
  ['2027-01-01', '2026-12', 'en'],
  ['2027-01-31', '2026-12', 'fr'],
  ['2028-02-29', '2028-01', 'en'],
  ['2027-03-01', '2027-02', 'fr'],
  ['2027-06-15', '2027-05', 'en'],
])('the sample company made on %s has each kind of deal, and one finding', async (today, month, language) => {
  const { server, clientFor, folder } = await openEmptyServer({ today });
  const { call } = clientFor(await server.setUpSample({ mailFolder: folder }, language));
  expect(await server.check()).toMatchObject({ faults: [], gaps: [] });
  const dates = (await call('invoices.list', { size: 100, sort_by: 'id' })).rows.map(({ issuedate }) => issuedate);
  expect(dates).toEqual(dates.toSorted());
  expect((await call('agreements.list', { size: 5 })).rows.map(({ quote }) => quote)).toEqual([
    'unsent',
    'declined',
    ...Array(3).fill('accepted'),
  ]);
  // 30% of 30,000, of which the first milestone has deducted 40%.
  expect(await call('agreements.get', { id: 10 })).toMatchObject({ depositsTaken: 9000, depositsLeft: 5400 });
  expect((await call('contacts.get', { id: 'ondine' })).credit).toHaveLength(1);
  expect(await call('bills.get', { id: 'NH-1057' })).toMatchObject({ status: 'received', total: 144 });

  const codes = ({ findings }) => findings.map(({ code }) => code);
  const board = (await call('month.status', { month })).rows;
  expect(board.flatMap(codes)).toEqual(['beyond-quantity']);
  expect(board.slice(6).map(({ kind, state }) => `${kind} ${state}`)).toEqual([
    'time ready',
    'time ready',
    'time cost',
    'fixed billed',
    'recurring ready',
  ]);
  const { rows: bills, notices } = await call('month.bill', { month, dryRun: true, issue: true });
  // The number that a dry run gave this invoice is the one that a real run gives to another.
  expect(notices.find(({ code }) => code === 'customer-credit').message).toMatch(/^Ondine.*invoice apply$/);
  expect(bills.filter(({ steps }) => steps.length > 0).map((bill) => [bill.items.length, codes(bill)])).toEqual([
    [1, []],
    [1, []],
    [2, ['beyond-quantity']],
    [1, []],
  ]);
});

test('a large sample has exactly the invoices asked for, and books that check out', async () => {
  const { server, clientFor, folder } = await openEmptyServer();
  const { call } = clientFor(await server.setUpSample({ mailFolder: folder, invoices: 120 }, 'en'));
  expect((await call('invoices.list')).total).toBe(120);
  expect((await call('invoices.get', { id: 42 })).status).toBe(0);
  expect((await call('settings.invoice')).next).toBe('INV-00121');
  const totals = ['bills', 'claims', 'absences'].map(async (area) => (await call(`${area}.list`)).total);
  expect(await Promise.all(totals)).toEqual([24, 24, 12]);
  expect(await server.check()).toMatchObject({ faults: [], gaps: [] });
});
