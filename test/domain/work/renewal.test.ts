import { expect, test } from 'vitest';
import { dayInRenewal, endOfRenewal } from '../../../src/domain/work/renewal.ts';

test.each([
  ['2027-01-01', '2027-12-31', '2028-01-01', '2028-12-31'],
  ['2026-09-01', '2027-02-28', '2027-03-01', '2027-08-31'],
  ['2026-10-16', '2027-01-15', '2027-01-16', '2027-04-15'],
  ['2026-10-05', '2026-10-16', '2026-10-17', '2026-10-28'],
])('%s to %s, renewed from %s, ends on %s', (start, end, from, expected) => {
  expect(endOfRenewal({ start, end }, from)).toBe(expected);
});

test.each([
  ['2026-12-31', '2027-02-01', '2027-04-30'],
  ['2026-10-11', '2027-02-05', '2027-02-15'],
  ['2027-03-01', '2027-02-01', '2027-05-15'],
  ['2026-09-01', '2027-02-01', '2027-02-01'],
])('%s, in a renewal from %s, is %s', (day, start, expected) => {
  expect(dayInRenewal(day, { start: '2026-10-01', end: '2027-01-31' }, { start, end: '2027-05-15' })).toBe(expected);
});
