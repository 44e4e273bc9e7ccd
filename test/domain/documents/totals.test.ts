import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { computeTotals } from '../../../src/domain/documents/totals.ts';
import { sum, toFixed } from '../../../src/domain/money.ts';
import cases from '../../fixtures/totals.json';

describe('worked examples', () => {
  test.each(cases)('$name', ({ lines, precision, discountType, discountValue, expect: expected }) => {
    const totals = computeTotals(lines, precision, discountType && { type: discountType, value: discountValue });
    const shown = (minor) => toFixed(minor, precision);
    expect({
      subtotal: shown(totals.subtotalMinor),
      tax: shown(totals.taxMinor),
      discount: shown(totals.discountMinor),
      total: shown(totals.totalMinor),
      vatBreakdown: totals.vatBreakdown.map((part) => ({
        rate: part.rate,
        base: shown(part.baseMinor),
        vat: shown(part.vatMinor),
      })),
    }).toEqual(expected);
  });
});

test('bases and VAT add up to the total, whatever the lines, their order and the discount', () => {
  const line = fc.record({
    quantity: fc.integer({ min: 0, max: 50_000 }).map((n) => toFixed(n, 3)),
    price: fc.integer({ min: 0, max: 10_000_000 }).map((n) => toFixed(n, 4)),
    rate: fc.constantFrom('0', '2.1', '5.5', '9.975', '20'),
  });
  const percent = fc.integer({ min: 0, max: 10_000 }).map((n) => ({ type: 2, value: toFixed(n, 2) }));
  fc.assert(
    fc.property(
      fc.array(line, { minLength: 1, maxLength: 8 }),
      fc.constantFrom(0, 2, 3),
      percent,
      (lines, precision, discount) => {
        const totals = computeTotals(lines, precision, discount);
        expect(sum(totals.vatBreakdown.map((part) => part.baseMinor + part.vatMinor))).toBe(totals.totalMinor);
        expect(totals.subtotalMinor + totals.taxMinor - totals.discountMinor).toBe(totals.totalMinor);
        expect(totals.vatBreakdown.every((part) => part.baseMinor >= 0 && part.vatMinor >= 0)).toBe(true);
        expect(computeTotals(lines.toReversed(), precision, discount).vatBreakdown).toEqual(totals.vatBreakdown);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('one rate in two categories is two groups', () => {
  const lines = ['Z', 'AE', 'AE'].map((category) => ({ quantity: '1', price: '10', rate: '0', category }));
  expect(computeTotals(lines, 2).vatBreakdown.map((part) => [part.category, part.baseMinor])).toEqual([
    ['AE', 2000],
    ['Z', 1000],
  ]);
});

test.each([
  [{ quantity: '-1', price: '10', rate: '20' }, null, 'negative total'],
  [{ quantity: '1', price: '10', rate: '20' }, { type: 1, value: '12.01' }, 'cannot be more than'],
  [{ quantity: '1', price: '10', rate: '20' }, { type: 2, value: '101' }, 'cannot be more than'],
  [{ quantity: '1', price: '10', rate: '20' }, { type: 1, value: '0.001' }, 'at most 2 decimals'],
  [{ quantity: '999999999', price: '999999999', rate: '0' }, null, 'at most 15 digits'],
])('refuses %j with the discount %j', (line, discount, reason) => {
  expect(() => computeTotals([line], 2, discount)).toThrow(reason);
});
