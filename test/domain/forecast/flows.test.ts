import { expect, test } from 'vitest';
import { addDays } from '../../../src/domain/calendar.ts';
import { dueCalendar } from '../../../src/domain/forecast/due-calendar.ts';
import { deductDeposit, expectedDays, setOff, taxedTotal, usualDelay } from '../../../src/domain/forecast/flows.ts';
import { timeToCome } from '../../../src/domain/forecast/time-to-come.ts';
import { openReturns, vatFlows } from '../../../src/domain/forecast/vat.ts';
import { playWeeks, weeksFrom } from '../../../src/domain/forecast/weeks.ts';
import { sumOf } from '../../../src/domain/money.ts';
import { seededDice } from '../../../src/server/admin/sample/stage.ts';

const TODAY = '2026-12-01';
const flow = (date, minor, vatMinor = 0) => ({ kind: 'work', id: 1, date, minor, vatMinor });

test('a receipt is expected after the usual delay, never early and never in the past', () => {
  expect([21, -21].map((days) => usualDelay({ days, count: 2 }))).toEqual([11, 0]);
  expect([34, 0, -51, 34].map(expectedDays(TODAY))).toEqual(['2027-01-04', TODAY, TODAY, '2027-01-04']);
});

test('work falls due on its terms, from today at the earliest, and a late payer pays fewer months in time', () => {
  const calendar = dueCalendar({ kind: 'days', days: 30 }, { start: TODAY, end: '2027-02-28' });
  expect(['2026-10-31', TODAY, '2026-12-31'].map(calendar.dueIn)).toEqual([30, 30, 60]);
  expect([0, 29, 30, 59, 60].map(calendar.lastMonthPaid)).toEqual([
    '2026-12',
    '2026-12',
    '2026-11',
    '2026-11',
    '2026-10',
  ]);
});

test('the lowest point may lie within a week that closes higher', () => {
  const flows = [flow('2026-12-08', -150), flow('2026-12-11', 400), flow('2026-12-14', -999)];
  expect(playWeeks({ date: TODAY, minor: 100 }, weeksFrom(TODAY, 2), flows)).toEqual({
    weeks: [
      { start: TODAY, end: '2026-12-06', openingMinor: 100, inMinor: 0, outMinor: 0, closingMinor: 100 },
      { start: '2026-12-07', end: '2026-12-13', openingMinor: 100, inMinor: 400, outMinor: 150, closingMinor: 350 },
    ],
    lowest: { date: '2026-12-08', minor: -50 },
  });
});

test('a deposit comes off milestones pro rata, and then off the earliest time', () => {
  const amounts = (deposit) =>
    deductDeposit(
      [flow('2027-02-01', 400), flow('2027-03-01', 600)],
      [flow('2027-01-02', 50), flow('2027-01-01', 50)],
      {
        minor: deposit,
        vatMinor: 0,
      },
    ).map(({ minor }) => minor);
  expect(amounts(300)).toEqual([280, 420, 50, 50]);
  expect(amounts(1070)).toEqual([0, 0, 0, 30]);
});

test('whatever is paid ahead, the bank and the flows together keep their total, VAT included', () => {
  const between = seededDice(7);
  const books = { every: 'month', start: TODAY, current: TODAY, paidMinor: 0, unitMinor: 100 };
  const totalOf = (bank, due, flows) => bank + sumOf([...flows, ...vatFlows({ ...books, due }, flows, TODAY)], 'minor');
  for (let round = 0; round < 300; round += 1) {
    const nets = Array.from({ length: between(1, 6) }, () => between(1, 9999));
    const flows = nets.map((net) => flow(addDays(TODAY, between(0, 200)), net * 6, net));
    const sixths = between(1, taxedTotal(flows).minor / 6);
    const paid = { minor: sixths * 6, vatMinor: sixths };
    const after = totalOf(paid.minor, [{ date: TODAY, minor: sixths }], setOff(flows, paid));
    expect(after).toBe(totalOf(0, [], flows));
  }
});

test.each([
  ['no way to book it', undefined, '2026-12-19', 'month', '2026-11-01'],
  ['no way to book it, past its day', undefined, '2026-12-20', 'month', '2026-12-01'],
  ['none yet', [], '2026-12-20', 'month', '2026-11-01'],
  ['none yet, before its day', [], '2026-12-03', 'month', '2026-10-01'],
  ['a first one this month', ['2026-12-02'], '2026-12-03', 'month', '2026-11-01'],
  ['one in September', ['2026-09-19'], TODAY, 'month', '2026-09-01'],
  ['one this month', ['2026-11-19', '2026-12-01'], TODAY, 'month', '2026-11-01'],
  ['one long ago', ['2025-01-19'], TODAY, 'month', '2025-12-01'],
  ['one a quarter', ['2026-07-19', '2026-10-19'], '2027-01-05', 'quarter', '2026-10-01'],
])('the open VAT returns follow from its payments: %s', (_, paidOn, today, every, start) => {
  expect(openReturns(paidOn, today)).toMatchObject({ every, start });
});

test('a VAT credit is carried forward, and a payment goes to the oldest return', () => {
  const due = Object.entries({ '2026-09-05': 1049, '2026-10-05': -300, '2026-11-05': 500 }).map(([date, minor]) => ({
    date,
    minor,
  }));
  const owed = (paidMinor) =>
    vatFlows(
      { every: 'month', start: '2026-09-01', current: TODAY, due, paidMinor, unitMinor: 100 },
      [flow('2026-12-31', 600, 100)],
      TODAY,
    ).map(({ month, date, minor }) => `${month} ${date} ${minor}`);
  expect(owed(0)).toEqual(['2026-09 2026-12-01 -1049', '2026-11 2026-12-19 -200', '2026-12 2027-01-19 -100']);
  expect(owed(1000)).toEqual(['2026-11 2026-12-19 -200', '2026-12 2027-01-19 -100']);
  expect(owed(600)[0]).toBe('2026-09 2026-12-01 -449');
});

test('time to come follows each person’s pace, or else the order, and stops with it', () => {
  const names = ['2026-10', '2026-11', '2026-12', '2027-01'];
  const months = new Map(names.map((month) => [month, [`${month}-05`, `${month}-20`]]));
  const calendar = { months, from: '2026-11', activeSince: '2026-10', absences: new Map(), weekdaysIn: () => 10 };
  const toCome = (lately, orderedMicro = 1000, end = '2027-12-31') =>
    timeToCome(
      { period: { start: '2026-01-01', end }, orderedMicro, bookedMicro: sumOf(lately, 'micro'), lately },
      calendar,
    ).map(({ micro }) => micro);
  const october = { personId: 1, month: '2026-10', micro: 40, isDraft: false };
  expect(toCome([])).toEqual([200, 200, 200]);
  expect(toCome([october], 130)).toEqual([40, 40, 10]);
  expect(toCome([october], 1000, '2026-12-10')).toEqual([40, 20]);
  expect(toCome([october, { ...october, month: '2026-11', micro: 15, isDraft: true }])).toEqual([25, 40, 40]);
  expect(toCome([october, { ...october, personId: 2, month: '2026-11', micro: 10 }])).toEqual([40, 50, 50]);
  expect(toCome([{ ...october, month: '2026-09' }])).toEqual([]);
  const away = (start, end, half = false) => ({ start, end, half });
  calendar.absences.set(1, [away('2026-12-01', '2026-12-10'), away('2027-01-20', '2027-01-20', true)]);
  expect(toCome([october])).toEqual([40, 20, 30]);
  calendar.absences.set(1, [away('2026-10-05', '2026-10-05')]);
  expect(toCome([october])).toEqual([80, 80, 80]);
});
