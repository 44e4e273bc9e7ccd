import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoney } from '../../src/domain/display.ts';
import {
  convert,
  exact,
  product,
  roundToMinor,
  share,
  sum,
  toFixed,
  toMajor,
  toMinor,
  withDecimals,
} from '../../src/domain/money.ts';
import { parseDecimal } from '../../src/domain/typed-values.ts';

const amount = fc.integer({ min: -999_999_999_999_999, max: 999_999_999_999_999 });
const seeded = { seed: 2, numRuns: 500 };

test('an amount survives its trip through a JSON number', () => {
  fc.assert(
    fc.property(amount, fc.constantFrom(0, 2, 3), (minor, precision) => {
      expect(toMinor(JSON.stringify(toMajor(minor, precision)), precision)).toBe(minor);
      expect(withDecimals(toMajor(minor, precision), precision)).toBe(toFixed(minor, precision));
    }),
    seeded,
  );
});

test('halves round away from zero, and nothing rounds to minus zero', () => {
  expect(['1.005', '-1.005', '2.675', '-0.004'].map((value) => roundToMinor(exact(value), 2))).toEqual([
    101, -101, 268, 0,
  ]);
});

test('a product in whole numbers rounds as exact decimals do', () => {
  const figure = fc
    .tuple(fc.integer({ min: -99_999, max: 99_999 }), fc.integer({ min: 0, max: 4 }))
    .map(([units, places]) => toFixed(units, places));
  const divisor = fc.oneof(fc.constantFrom(1, 2, -4), figure.filter(Number));
  fc.assert(
    fc.property(figure, fc.oneof(figure, fc.nat(50)), fc.integer({ min: -3, max: 1 }), divisor, (a, b, places, by) => {
      expect(product(a, b, places, by)).toBe(roundToMinor(exact(a).times(b).div(by), places));
    }),
    seeded,
  );
  expect([product('1.005', 1, 2), product('-1.005', 1, 2), product('-0.004', 1, 2)]).toEqual([101, -101, 0]);
  expect(() => product(999_999_999_999_999, '1.5')).toThrow();
});

test('shares add up, and each is within a unit of its proportion', () => {
  fc.assert(
    fc.property(
      fc.nat(1_000_000),
      fc.array(fc.integer({ min: 1, max: 1_000_000 }), { minLength: 1 }),
      (total, weights) => {
        const shares = share(total, weights);
        expect(sum(shares)).toBe(total);
        for (const [index, part] of shares.entries())
          expect(Math.abs(part - (total * weights[index]) / sum(weights))).toBeLessThan(1);
      },
    ),
    seeded,
  );
  expect(share(1, [5, 5])).toEqual([1, 0]);
});

test('converts between precisions through the default currency', () => {
  expect(convert(3000, { precision: 2, rate: '1.2' }, { precision: 2, rate: '1' })).toBe(2500);
  expect(convert(1000, { precision: 0, rate: '160' }, { precision: 3, rate: '3.4' })).toBe(21_250);
});

test('what is shown can be typed back, in either convention', () => {
  const formats = [
    { symbol: '€', symbolPosition: 'right', precision: 2, decimalMark: ',', thousandSeparator: ' ' },
    { symbol: '€', symbolPosition: 'right', precision: 2, decimalMark: ',', thousandSeparator: '.' },
    { symbol: '$', symbolPosition: 'left', precision: 2, decimalMark: '.', thousandSeparator: ',' },
  ];
  fc.assert(
    fc.property(amount, fc.constantFrom(...formats), (minor, format) => {
      expect(toMinor(parseDecimal(formatMoney(toFixed(minor, 2), format)), 2)).toBe(minor);
    }),
    seeded,
  );
});
