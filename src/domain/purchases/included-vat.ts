import { type Decimal, exact, type Minor, prorate, roundMinor } from '../money.ts';

export interface Taxed {
  readonly grossMinor: Minor;
  readonly vatMinor: Minor;
}

/** The VAT in an amount that includes it. */
export function vatWithin(grossMinor: Minor, rate: Decimal): Minor {
  return roundMinor(exact(grossMinor).times(rate).div(exact(rate).plus(100)));
}

/** The rate that an amount bears, to within the unit that its supplier may have rounded otherwise. */
export function rateBorne({ grossMinor, vatMinor }: Taxed, rates: readonly Decimal[]): Decimal | undefined {
  if (vatMinor === 0) return '0';
  const gap = (rate: Decimal): number => Math.abs(vatWithin(grossMinor, rate) - vatMinor);
  return rates.filter((rate) => rate !== '0' && gap(rate) <= 1).sort((a, b) => gap(a) - gap(b))[0];
}

/** The VAT in a new amount: at the rate of an earlier one, or in the same share where that mixed several. */
export function vatLike(earlier: Taxed, grossMinor: Minor, rates: readonly Decimal[]): Minor {
  const rate = grossMinor === earlier.grossMinor ? undefined : rateBorne(earlier, rates);
  return rate === undefined ? prorate(earlier.vatMinor, grossMinor, earlier.grossMinor) : vatWithin(grossMinor, rate);
}
