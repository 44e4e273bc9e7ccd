import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, periodOf, workingDaysIn } from '../../../src/domain/calendar.ts';
import { firstClash } from '../../../src/domain/work/absences.ts';
import { accountFor, totalsOf, utilisationRate } from '../../../src/domain/work/presence.ts';
import { paceOf, project } from '../../../src/domain/work/staffing.ts';

const DAY = 1_000_000;
const always = { starts: null, ends: null };
const november = workingDaysIn(periodOf('2026-11'), new Set(['2026-11-11']));
const whole = (days) => days.map((day) => ({ day, micro: DAY }));

test('worked, absent and unexplained days add up to the working days', () => {
  const day = fc.integer({ min: -5, max: 35 }).map((offset) => addDays('2026-11-01', offset));
  const absence = fc
    .tuple(day, fc.nat(12), fc.boolean())
    .map(([start, length, half]) => ({ start, end: addDays(start, length), half }));
  const facts = fc.record({
    holidays: fc.array(day, { maxLength: 4 }),
    employment: fc.record({ starts: fc.option(day), ends: fc.option(day) }),
    absences: fc.array(absence, { maxLength: 4 }),
    booked: fc.array(fc.record({ day, micro: fc.constantFrom(DAY, DAY / 2, DAY / 4, 333_333) }), { maxLength: 50 }),
  });
  const property = fc.property(facts, ({ holidays, employment, absences, booked }) => {
    const expected = Array.from({ length: 30 }, (_, offset) => addDays('2026-11-01', offset)).filter(
      (one) =>
        ![0, 6].includes(new Date(one).getUTCDay()) &&
        !holidays.includes(one) &&
        one >= (employment.starts ?? '') &&
        one <= (employment.ends ?? '9'),
    );
    const account = accountFor(workingDaysIn(periodOf('2026-11'), new Set(holidays)), employment, absences, booked);
    expect(account.days.map((one) => one.day)).toEqual(expected);
    expect(account.worked + account.absent + account.unexplained).toBe(expected.length * DAY);
    expect(account.worked + account.extra).toBe(booked.reduce((total, { micro }) => total + micro, 0));
    for (const { day: _, ...parts } of account.days)
      expect(Math.min(...Object.values(parts))).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property, { seed: 17, numRuns: 300 });
});

test('an arrival, a holiday, half a day off and a Saturday', () => {
  const account = accountFor(
    november,
    { starts: '2026-11-09', ends: '2026-11-17' },
    [{ start: '2026-11-10', end: '2026-11-11', half: true }],
    whole(['2026-11-09', '2026-11-10', '2026-11-14']),
  );
  expect(totalsOf(account)).toEqual({ workingDays: 6, worked: 1.5, absent: 0.5, unexplained: 4, extra: 1.5 });
});

test('two halves share a day, and a third does not fit', () => {
  const half = { start: '2026-11-06', end: '2026-11-09', half: true };
  expect(firstClash(half, [half], november)).toBeUndefined();
  expect(firstClash({ ...half, start: '2026-11-07' }, [half, half], november)).toBe('2026-11-09');
});

test.each([
  [15, 20, 2, 83.3],
  [0, 20, 0, 0],
  [0, 20, 20, null],
])('%d billable days of %d, with %d of leave, are %s%%', (billable, working, leave, rate) => {
  expect(utilisationRate(billable * DAY, working, leave)).toBe(rate);
});

test('a pace leaves absences out', () => {
  const { days } = accountFor(november, always, [{ start: '2026-11-16', end: '2026-11-27', half: false }], []);
  expect(paceOf(whole(november.slice(0, 5)), days, periodOf('2026-11'))).toBe(0.5);
});

test('two people share an order, which runs out on the day that takes its last', () => {
  const away = [{ start: '2026-11-02', end: '2026-11-03', half: false }];
  const calendars = new Map([1, 2].map((id) => [id, accountFor(november, always, id === 2 ? away : [], []).days]));
  const missions = [1, 2].map((personId) => ({ personId, serviceId: 7, open: periodOf('2026-11'), pace: 1 }));
  const { runsOut, planned } = project(calendars, missions, new Map([[7, 8 * DAY]]));
  expect(runsOut.get(7)).toBe('2026-11-06');
  expect(planned.filter(({ personId }) => personId === 2)).toHaveLength(3);
});
