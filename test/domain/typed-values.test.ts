import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isProblem } from '../../src/domain/problem.ts';
import { parseAmount, parseDay, parseDecimal, parseMonth } from '../../src/domain/typed-values.ts';

test.each([
  ['1 234,50', '1234.5'],
  ['1,234.50', '1234.5'],
  ['1.234,56', '1234.56'],
  ['12,5', '12.5'],
  ['0,125', '0.125'],
  ['1.005', '1.005'],
  ['1,234,567', '1234567'],
  ['(12.50)', '-12.5'],
  ['-5 €', '-5'],
  ['.5', '0.5'],
  ["1'200.10", '1200.1'],
])('reads %s as %s', (typed, value) => {
  expect(parseDecimal(typed)).toBe(value);
});

test('refuses a number that reads two ways, and says both', () => {
  expect(() => parseDecimal('1,234')).toThrow('could be 1234 or 1.234');
});

test.each(['', 'abc', '1,2,3', '1e5', '12 34', '--1', '(1', '12€50', '1 € 500', '12,€50', '5%5'])(
  'refuses “%s”',
  (typed) => {
    expect(() => parseDecimal(typed)).toThrow('is not a number');
  },
);

test('among several currencies an amount takes no sign, lest €100 be booked as 100 dollars', () => {
  const currencies = [{ symbol: '€' }, { symbol: '$' }];
  expect(() => parseAmount('€100', currencies)).toThrow('leave out “€”');
  expect(parseAmount('100', currencies)).toBe('100');
});

test('an amount takes the sign of the company’s only currency, and no other', () => {
  const currencies = [{ symbol: '€' }];
  expect(['12,50 €', '€3', '7'].map((typed) => parseAmount(typed, currencies))).toEqual(['12.5', '3', '7']);
  expect(() => parseAmount('£12', currencies)).toThrow('“£12” is in £');
  expect(() => parseAmount('12%', currencies)).toThrow('is a percentage');
});

test('a day follows the company’s order, and is never guessed', () => {
  expect(parseDay('01/12/2026', 'DD-MM-YYYY', '2026-01-01')).toBe('2026-12-01');
  expect(parseDay('01/12/2026', 'MM/DD/YYYY', '2026-01-01')).toBe('2026-01-12');
  expect(parseDay('2026-12-1', 'DD-MM-YYYY', '2026-01-01')).toBe('2026-12-01');
  expect(() => parseDay('01/12/2026', 'YYYY-MM-DD', '2026-01-01')).toThrow('is not a date');
  expect(() => parseDay('31/11/2026', 'DD-MM-YYYY', '2026-01-01')).toThrow('is not a date');
});

test('last month crosses the new year', () => {
  expect(['last', 'this', '11/2026', '2026-3'].map((typed) => parseMonth(typed, '2027-01-31'))).toEqual([
    '2026-12',
    '2027-01',
    '2026-11',
    '2026-03',
  ]);
});

test('any typing gives a value or a reason', () => {
  const typing = fc.string({ unit: fc.constantFrom(...'0123456789.,-/ ()€'), maxLength: 12 });
  fc.assert(
    fc.property(typing, (typed) => {
      for (const read of [
        () => parseDecimal(typed),
        () => parseDay(typed, 'DD-MM-YYYY', '2026-01-01'),
        () => parseMonth(typed, '2026-01-01'),
      ]) {
        let outcome = true;
        try {
          outcome = /^-?\d[\d.-]*$/.test(read());
        } catch (error) {
          outcome = isProblem(error);
        }
        expect(outcome).toBe(true);
      }
    }),
    { seed: 3, numRuns: 1000 },
  );
});
