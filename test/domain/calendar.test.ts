import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addDays, financialYear, workingDays } from '../../src/domain/calendar.ts';
import { frenchHolidays } from '../../src/domain/holidays.ts';
import { dayAt, startOfDay } from '../../src/domain/time-zone.ts';
import { todayIn } from '../../src/server/core/clock.ts';

test.each([
  'America/Los_Angeles',
  'Europe/Paris',
  'Pacific/Auckland',
  'America/Santiago',
  'America/Havana',
  'Asia/Kathmandu',
])('in %s, each day of a year starts at its own first second', (zone) => {
  for (let day = '2026-01-01'; day < '2027-01-01'; day = addDays(day, 1)) {
    const start = startOfDay(day, zone);
    expect([dayAt(start - 1, zone), dayAt(start, zone)]).toEqual([addDays(day, -1), day]);
  }
});

test('today is the zone’s own, and the process keeps its zone', () => {
  const own = [process.env.TZ, new Date(0).getTimezoneOffset()];
  // These two are a whole day apart at any instant.
  for (const zone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    const before = dayAt(Date.now() / 1000, zone);
    const today = todayIn(zone);
    expect([before, dayAt(Date.now() / 1000, zone)]).toContain(today);
  }
  expect([process.env.TZ, new Date(0).getTimezoneOffset()]).toEqual(own);
});

test('a financial year rolls forward, also after a long first one', () => {
  expect(financialYear({ start: '2022-01-01', end: '2022-12-31' }, '2026-12-25')).toEqual({
    start: '2026-01-01',
    end: '2026-12-31',
  });
  expect(financialYear({ start: '2024-10-15', end: '2026-03-31' }, '2026-04-01')).toEqual({
    start: '2026-04-01',
    end: '2027-03-31',
  });
});

test('November 2026 has 20 working days in France', () => {
  expect(workingDays('2026-11', new Set(frenchHolidays(2026).map(({ day }) => day)))).toHaveLength(20);
});

test.each([
  [2008, '03-24'],
  [2026, '04-06'],
  [2038, '04-26'],
  [2049, '04-19'],
  [2076, '04-20'],
])('Easter Monday %i is %s', (year, day) => {
  expect(frenchHolidays(year).find(({ name }) => name === 'Lundi de Pâques').day).toBe(`${year}-${day}`);
});

test.skipIf(!process.env.COMPTOIR_SAMPLES)('the rule gives the published French holidays', () => {
  const { metropole } = JSON.parse(readFileSync(join(process.env.COMPTOIR_SAMPLES, 'holidays-fr.json'), 'utf8'));
  const published = Object.keys(metropole).sort();
  const years = [...new Set(published.map((day) => Number(day.slice(0, 4))))];
  expect(years.flatMap((year) => frenchHolidays(year).map(({ day }) => day))).toEqual(published);
});
