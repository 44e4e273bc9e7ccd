import { expect, test } from 'vitest';
import { printedDayAt } from '../../src/domain/time-zone.ts';

test('a printed day is that of its zone, however the zone is spelt and however many are printed', () => {
  const late = Date.parse('2026-06-30T22:30:00Z') / 1000;
  const before = process.env.TZ;
  for (let round = 0; round < 60; round++)
    expect(['Europe/Paris', 'america/new_york', 'asia/tokyo', 'UTC'].map((zone) => printedDayAt(late, zone))).toEqual([
      '2026-07-01',
      '2026-06-30',
      '2026-07-01',
      '2026-06-30',
    ]);
  expect(process.env.TZ).toBe(before);
});
