import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../src/domain/money.ts';
import { reportsDue } from '../../src/domain/platform/payment-reports.ts';
import { standingStatus } from '../../src/domain/platform/statuses.ts';

const date = '2026-12-01';
const paid = (...amounts) => amounts.map((minor, index) => ({ source: `revenue ${index}`, date, minor }));

test('what is paid beyond the invoice is not reported, and a refund is', () => {
  const partsFor = (owed, ...amounts) => reportsDue(owed, paid(...amounts), []).map(({ parts }) => parts);
  expect(partsFor({ invoiced: [1200], credited: [] }, 1000, 500, -300)).toEqual([[1000], [200]]);
  expect(partsFor({ invoiced: [1200, 1100], credited: [0, 1100] }, 2300, -1100)).toEqual([
    [1200, 1100],
    [0, -1100],
  ]);
});

test('however payments come and go, the reports add up to them, and none is due twice', () => {
  const amounts = fc.array(fc.integer({ min: 0, max: 40_000 }), { maxLength: 4 });
  const rates = fc.array(fc.integer({ min: 1, max: 50_000 }), { minLength: 1, maxLength: 3 });
  const property = fc.property(rates, fc.array(amounts, { maxLength: 4 }), (invoiced, states) => {
    const owed = { invoiced, credited: [] };
    const made = [];
    for (const state of [...states, []]) {
      const movements = paid(...state).filter(({ minor }) => minor > 0);
      made.push(...reportsDue(owed, movements, made));
      expect(sum(made.flatMap(({ parts }) => parts))).toBe(Math.min(sum(state), sum(invoiced)));
      expect(reportsDue(owed, movements, made)).toEqual([]);
    }
    const inFull = [...made, ...reportsDue(owed, paid(1, sum(invoiced) - 1), made)];
    expect(invoiced.map((_, rate) => sum(inFull.map(({ parts }) => parts[rate])))).toEqual(invoiced);
  });
  fc.assert(property, { seed: 212, numRuns: 300 });
});

test.each([
  [['205', '203'], undefined, '205'],
  [['210', '205'], undefined, '210'],
  [['207', '209'], undefined, '209'],
  [['205', '211'], 'in part', '212'],
  [['207'], 'in full', '212'],
  [['207'], 'in part', '207'],
  [['213'], 'in full', '213'],
])('of %j, paid %s, %s stands', (codes, paid, expected) => {
  const heard = codes.map((code, index) => ({ code, stated_at: `2026120112000${index}` }));
  expect(standingStatus(heard, paid && { code: '212', stated_at: '' }, paid === 'in full').code).toBe(expected);
});
