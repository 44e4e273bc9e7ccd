import fc from 'fast-check';
import { expect, test } from 'vitest';
import { receivedParts } from '../../../src/domain/books/vat-on-receipts.ts';
import { sum } from '../../../src/domain/money.ts';

const standingAndCredited = fc.array(fc.tuple(fc.nat(1e9), fc.nat(1e9)), { minLength: 1, maxLength: 6 });

test('the parts add up to what was paid, up to the invoice, and none exceeds its amount', () => {
  const holds = fc.property(standingAndCredited, fc.nat(2e9), (pairs, paid) => {
    const invoiced = pairs.map(([standing, credited]) => standing + credited);
    const parts = receivedParts(
      invoiced,
      pairs.map(([, credited]) => credited),
      paid,
    );
    expect(sum(parts)).toBe(Math.min(paid, sum(invoiced)));
    expect(parts.every((part, index) => part >= 0 && part <= invoiced[index])).toBe(true);
  });
  fc.assert(holds, { seed: 1 });
});
