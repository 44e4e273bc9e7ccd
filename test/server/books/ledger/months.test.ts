import { expect, test } from 'vitest';
import { calendarYear, monthsOf } from '../../../../src/domain/periods.ts';
import { november, openEmptyServer } from '../../../support/firm.ts';
import { expectVatToAgree, readJournal } from '../../../support/journal.ts';
import { csvFile } from '../../../support/purchases.ts';
import { openLedger } from './ledger.ts';

test('twelve months hold the year’s entries but for its opening, and a lock changes none', async () => {
  const { server, clientFor, folder } = await openEmptyServer({ today: '2027-05-20' });
  const { call } = clientFor(await server.setUpSample({ mailFolder: folder }, 'fr'));
  for (const year of [2026, 2027]) {
    const [whole, months] = [await readJournal(call, year), monthsOf(calendarYear(year))];
    const monthly = [];
    for (const month of months) monthly.push(...(await readJournal(call, { month })).rows);
    expect(monthly.length).toBeGreaterThan(200);
    expect(monthly).toEqual(whole.rows.filter((row) => row.JournalCode !== 'AN'));
    expect((await readJournal(call, { year, opening: false })).rows).toEqual(monthly);
    await expectVatToAgree(call, whole, months);
  }
  const before = await readJournal(call, 2027);
  await call('month.lock', { month: '2027-04' });
  expect((await readJournal(call, 2027)).rows).toEqual(before.rows);
  expect((await server.check()).faults).toEqual([]);
});

test('a lock lists what is unfinished, and an unlock lets the entries follow the records again', async () => {
  const { call, draft, sell, entries } = await openLedger();
  await sell('2026-11-02', 100);
  await draft({ issuedate: '2026-11-03' });
  await call('timesheets.create', { customer: 'lumen', month: '2026-11', status: 2, entries: november });
  await call('statements.import', { file: csvFile('date;amount;label', '2026-11-05;-9;CB') });
  const { notices, lockedThrough } = await call('month.lock', { month: '2026-11', dryRun: true });
  expect([lockedThrough, ...notices.map(({ code }) => code)]).toEqual([
    null,
    'drafts-locked',
    'timesheets-unbilled',
    'lines-unmatched',
  ]);
  await call('month.lock', { month: '2026-11' });
  expect((await call('settings.updateAccounts', { sales: '706100' })).notices).toMatchObject([
    { code: 'locked-on-old-account' },
  ]);
  expect(await entries('2026-11')).toEqual(['VE; 411 120; 44574 -20; 706 -100']);
  await call('month.unlock', { month: '2026-11' });
  expect(await entries('2026-11')).toEqual(['VE; 411 120; 44574 -20; 7061 -100']);
});

test('numbers start again with each financial year, also before the one that is set', async () => {
  const { call, sell } = await openLedger();
  await call('settings.updateLocalization', { financial_year_start: '2026-07-01', financial_year_end: '2027-06-30' });
  for (const day of ['2025-06-30', '2025-07-01', '2026-06-30', '2026-07-01']) await sell(day, 100);
  const numbers = async (year) => [...new Set((await readJournal(call, year)).rows.map((row) => row.EcritureNum))];
  expect([await numbers(2025), await numbers(2026), await numbers(2027)]).toEqual([['1'], ['0', '1', '2'], ['0', '1']]);
});
