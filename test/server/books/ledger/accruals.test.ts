import { expect, test } from 'vitest';
import { november } from '../../../support/firm.ts';
import { openLedger } from './ledger.ts';

const shown = ({ rows }) => rows.map(({ kind, net, vat }) => [kind, net, vat]);

test('work is accrued until its invoice and its supplier’s bill are in the books', async () => {
  const { call, buy } = await openLedger();
  await call('timesheets.create', { customer: 'lumen', month: '2026-11', status: 2, entries: november });
  await call('month.bill', { month: '2026-11', issue: true });
  await buy('2026-12-01', 10_140);
  const report = await call('reports.accruals', { asOf: '2026-11-30' });
  expect(shown(report)).toEqual([
    ['unbilled', 12_675, 2535],
    ['unreceived', 10_140, 2028],
  ]);
  expect(report.entries.map(({ account, debit, credit }) => [account, debit - credit])).toEqual([
    ['418100', 15_210],
    ['706000', -12_675],
    ['445870', -2535],
    ['604000', 10_140],
    ['445860', 2028],
    ['408100', -12_168],
  ]);
  expect(shown(await call('reports.accruals', { asOf: '2026-11-03' }))[0]).toEqual(['unbilled', 1300, 260]);
  expect((await call('reports.accruals')).rows).toEqual([]);
});

test('a period that is billed ahead is deferred by its days', async () => {
  const { call, sell } = await openLedger();
  await sell('2026-10-01', 9200, { serviceStart: '2026-10-01', serviceEnd: '2026-12-31' });
  const report = await call('reports.accruals', { asOf: '2026-11-30' });
  expect(shown(report)).toEqual([['ahead', 3100, 0]]);
  expect(report.entries).toMatchObject([
    { account: '706000', debit: 3100 },
    { account: '487000', credit: 3100 },
  ]);
});

test('a typed invoice that comes later, and a bill that is booked late, belong to their own period', async () => {
  const { call, sell, buy } = await openLedger();
  await sell('2026-09-05', 5000, { serviceStart: '2026-08-01', serviceEnd: '2026-08-31' });
  await call('month.lock', { month: '2026-08' });
  await buy('2026-08-12', 3000, { goods: true });
  const asOf = async (day) => shown(await call('reports.accruals', { asOf: day }));
  expect(await asOf('2026-08-31')).toEqual([
    ['unbilled', 5000, 1000],
    ['unreceived', 3000, 600],
  ]);
  expect(await asOf('2026-09-30')).toEqual([]);
});
