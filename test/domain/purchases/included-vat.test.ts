import fc from 'fast-check';
import { expect, it } from 'vitest';
import { vatLike, vatWithin } from '../../../src/domain/purchases/included-vat.ts';

const rates = ['20', '10', '5.5', '2.1', '0'];

it('repeats a rate, and not its rounding', () => {
  const amount = fc.integer({ min: 100, max: 1e9 });
  const property = fc.property(fc.constantFrom(...rates), amount, amount, (rate, earlier, next) => {
    expect(vatLike({ grossMinor: earlier, vatMinor: vatWithin(earlier, rate) }, next, rates)).toBe(
      vatWithin(next, rate),
    );
  });
  fc.assert(property, { seed: 15 });
});

it('repeats the share of a bill that mixed rates', () => {
  expect(vatLike({ grossMinor: 10_000, vatMinor: 1200 }, 5000, rates)).toBe(600);
});
