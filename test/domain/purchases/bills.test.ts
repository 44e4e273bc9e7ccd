import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../../src/domain/money.ts';
import { matchWork } from '../../../src/domain/purchases/bill-check.ts';
import { stepsOf } from '../../../src/domain/purchases/bill-steps.ts';
import { planOffsets } from '../../../src/domain/purchases/bills.ts';

const amounts = fc.array(fc.integer({ min: 1, max: 1_000_000 }), { minLength: 1, maxLength: 6 });

test('however a bill is paid, its VAT is deducted once, and never before it is booked', () => {
  const property = fc.property(amounts, fc.nat(200_000), fc.boolean(), (parts, vat, isAtOnce) => {
    const settlements = parts.map((minor, index) => ({ minor, date: `2026-0${index + 1}-15` }));
    const steps = stepsOf({ booked_on: '2026-03-01', payable_minor: sum(parts), isAtOnce }, settlements);
    expect(sum(steps.map(({ deducts }) => deducts(vat)))).toBe(vat);
    expect(sum(steps.map(({ owedMinor }) => owedMinor))).toBe(0);
    expect(steps.filter(({ date, deducts }) => date < '2026-03-01' && deducts(vat) !== 0)).toEqual([]);
  });
  fc.assert(property, { seed: 18 });
});

test('credit goes as far as both sides do', () => {
  const property = fc.property(amounts, amounts, (credited, billed) => {
    const bills = billed.map((due_minor) => ({ due_minor }));
    const plan = planOffsets(
      credited.map((minor) => ({ due_minor: -minor })),
      bills,
    );
    expect(sum(plan.map(({ minor }) => minor))).toBe(Math.min(sum(credited), sum(billed)));
    for (const bill of bills)
      expect(sum(plan.map((one) => (one.bill === bill ? one.minor : 0)))).toBeLessThanOrEqual(bill.due_minor);
  });
  fc.assert(property, { seed: 18 });
});

test.each([
  [{ netMinor: 510 }, 1, '2026-10'],
  [{ netMinor: 200 }, 2, '2026-11'],
  [{ netMinor: 1100 }, null, '2026-11'],
  [{ netMinor: 500, month: '2026-11', agreementId: 1 }, 1, '2026-11'],
  [{ netMinor: 500, month: '2026-09' }, null, '2026-09'],
])('%j is for agreement %s in %s', (hints, agreementId, month) => {
  const work = [
    { agreementId: 1, month: '2026-10', minor: 500 },
    { agreementId: 1, month: '2026-11', minor: 900 },
    { agreementId: 2, month: '2026-11', minor: 200 },
  ];
  expect(matchWork(hints, work)).toEqual({ agreementId, month });
});
