import fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeTotals } from '../../../src/domain/documents/totals.ts';
import { sum } from '../../../src/domain/money.ts';
import { creditAtRate, less } from '../../../src/domain/sales/credit-notes.ts';

const pieces = fc.array(fc.integer({ min: 1, max: 5000 }), { minLength: 1, maxLength: 12 });

test('however a rate is credited, no piece is negative and together they leave nothing', () => {
  const property = fc.property(
    pieces,
    fc.constantFrom('20', '5.5', '2.1'),
    fc.constantFrom('0', '3', '50'),
    (nets, rate, value) => {
      const [share] = computeTotals([{ quantity: '1', price: String(sum(nets)), rate }], 0, {
        type: 2,
        value,
      }).vatBreakdown;
      const invoiced = { ...share, netMinor: sum(nets), deductedMinor: 0 };
      let left = invoiced;
      for (const net of nets) {
        const creditable = { ...share, invoiced, left };
        expect(creditAtRate(creditable, left.netMinor + 1)).toBeUndefined();
        const credit = creditAtRate(creditable, net);
        expect(Math.min(credit.baseMinor, credit.vatMinor, net - credit.baseMinor)).toBeGreaterThanOrEqual(0);
        left = less(left, [credit]);
      }
      expect(left).toMatchObject({ netMinor: 0, baseMinor: 0, vatMinor: 0 });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
