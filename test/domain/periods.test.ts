import { expect, test } from 'vitest';
import { adjacentPeriod, periodNamed, quarterOf, yearStartBefore } from '../../src/domain/periods.ts';

test('whole months step by whole months, and other periods by their days', () => {
  expect(adjacentPeriod({ start: '2028-03-01', end: '2028-03-31' }, -1)).toEqual({
    start: '2028-02-01',
    end: '2028-02-29',
  });
  expect(adjacentPeriod(quarterOf('2026-12-31'), 1)).toEqual({ start: '2027-01-01', end: '2027-03-31' });
  expect(adjacentPeriod({ start: '2026-11-23', end: '2026-11-29' }, 1)).toEqual({
    start: '2026-11-30',
    end: '2026-12-06',
  });
});

test('a past financial year starts on the same day as the current one', () => {
  expect(yearStartBefore('2024-06-30', '2026-07-01')).toBe('2023-07-01');
  expect(yearStartBefore('2024-07-01', '2026-07-01')).toBe('2024-07-01');
});

test.each([
  ['last-month', '2026-12-01', '2026-12-31'],
  ['this-quarter', '2027-01-01', '2027-03-31'],
  ['last-quarter', '2026-10-01', '2026-12-31'],
  ['last-year', '2025-07-01', '2026-06-30'],
  ['2028-02', '2028-02-01', '2028-02-29'],
  ['next-month', undefined, undefined],
])('on 31 January 2027, %s runs from %s to %s', (name, start, end) => {
  expect(periodNamed(name, '2027-01-31', { start: '2026-07-01', end: '2027-06-30' })).toEqual(start && { start, end });
});
