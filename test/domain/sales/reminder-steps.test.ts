import { expect, test } from 'vitest';
import { nextReminder } from '../../../src/domain/sales/reminder-steps.ts';

const next = (histories, forced = undefined) =>
  nextReminder(histories, { today: '2026-12-01', intervalDays: 7, forced });
const old = (...steps) => steps.map((step) => ({ date: '2026-11-24', step }));
const recent = (step) => [{ date: '2026-11-25', step }];

test('the step follows the invoice that was chased furthest, and stops at the third', () => {
  const cases = [[], [old(1)], [old(1), old(1, 1)], [old(2)], [old(3, 1)], [old(null)], [old(1, 2, 3, 3)]];
  expect(cases.map((histories) => next(histories).step)).toEqual([1, 2, 3, 3, 3, 2, 3]);
  expect(next([old(3)], 1)).toEqual({ step: 1, last: '2026-11-24', notBefore: null });
});

test('within the interval only a firmer step goes, and never after one that may have arrived', () => {
  expect(next([old(1), recent(1)]).notBefore).toBe('2026-12-02');
  expect([1, 2, 3].map((forced) => next([recent(2)], forced).notBefore)).toEqual(['2026-12-02', '2026-12-02', null]);
  expect(next([recent(null)], 3).notBefore).toBe('2026-12-02');
});
