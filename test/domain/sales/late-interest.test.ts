import { expect, test } from 'vitest';
import { addDays } from '../../../src/domain/calendar.ts';
import { lateInterest } from '../../../src/domain/sales/late-interest.ts';

const dueDate = '2026-10-17';
const after = (days) => addDays(dueDate, days);
const interest = (payments, days = 45) =>
  lateInterest({ owedMinor: 1_200_000, dueDate, payments }, '12.15', after(days));

test('12,000 that is 45 days late at 12.15% bears 179.75', () => {
  expect(interest([])).toBe(17_975);
  expect(interest([{ date: after(45), minor: 1_200_000 }], 90)).toBe(17_975);
  expect([interest([], 0), interest([], -3), interest([], 1)]).toEqual([0, 0, 399]);
});

test('a part payment stops the interest on that part', () => {
  expect(interest([{ date: after(15), minor: 500_000 }])).toBe(12_982);
  expect(interest([{ date: after(-5), minor: 600_000 }])).toBe(8988);
  expect(interest([{ date: after(50), minor: 600_000 }])).toBe(17_975);
});

test('it agrees with a count made day by day, whatever the payments and refunds', () => {
  let state = 14;
  const between = (min, max) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return min + Math.floor((state / 2 ** 32) * (max - min + 1));
  };
  for (let round = 0; round < 200; round += 1) {
    const days = between(1, 90);
    const moves = Array.from({ length: between(0, 5) }, () => [between(-10, 100), between(-200_000, 700_000)]);
    let minorDays = 0;
    for (let day = 1; day <= days; day += 1)
      minorDays += Math.max(
        moves.reduce((left, [on, minor]) => (on < day ? left - minor : left), 1_200_000),
        0,
      );
    const payments = moves.map(([on, minor]) => ({ date: after(on), minor }));
    expect(interest(payments, days)).toBe(Math.round((minorDays * 1215) / 3_650_000));
  }
});
