import Big from 'big.js';
import { validationText } from '../i18n/core/validation.ts';
import { limits } from './limits.ts';
import { invalid } from './problem.ts';

/** An exact decimal in plain notation, such as `"19.5"`: a price, a quantity or a rate. */
export type Decimal = string;

/** An amount as a whole number of the currency's smallest unit. */
export type Minor = number;

/** A constructor of our own, whose divisions keep enough places that the one rounding after them is exact. */
const Exact = Big();
Exact.DP = 40;

const HUNDREDTH = new Exact('0.01');

export function exact(value: Decimal | number | Big): Big {
  return new Exact(value);
}

/** Plain notation with no trailing zeros, so that equal decimals are equal strings. */
export function decimal(value: Decimal | number | Big): Decimal {
  const written = String(value);
  const plain = /^-?(?:0|[1-9]\d*)(?:\.\d*[1-9])?$/.test(written) ? written : exact(value).toFixed();
  return plain === '-0' ? '0' : plain;
}

export function decimalsOf(value: Decimal): number {
  return decimal(value).split('.')[1]?.length ?? 0;
}

export function percentOf(amount: Decimal | number | Big, rate: Decimal | number): Big {
  return exact(amount).times(rate).times(HUNDREDTH);
}

/** Fifteen digits is what a JSON number carries unchanged. */
function withinLimit(units: number): Minor {
  if (Math.abs(units) < 10 ** limits.amountDigits) return units + 0;
  throw invalid(validationText.tooManyDigits({ digits: limits.amountDigits }));
}

/** Rounds half away from zero. */
export function roundMinor(units: Big): Minor {
  return withinLimit(Number(units.round(0, Big.roundHalfUp).toFixed(0)));
}

/** `a × b ÷ by × 10^places`, rounded as `roundMinor` does. Reports ask thousands of times, so it works in whole numbers. */
export function product(a: Decimal | number, b: Decimal | number, places = 0, by: Decimal | number = 1): Minor {
  let shift = places;
  const unitsOf = (value: Decimal | number, side: number): bigint => {
    if (Number.isSafeInteger(value)) return BigInt(value);
    const plain = decimal(value);
    const point = plain.indexOf('.');
    if (point >= 0) shift += side * (point + 1 - plain.length);
    return BigInt(plain.replace('.', ''));
  };
  let [above, below] = [unitsOf(a, 1) * unitsOf(b, 1), unitsOf(by, -1)];
  if (shift > 0) above *= 10n ** BigInt(shift);
  if (shift < 0) below *= 10n ** BigInt(-shift);
  return withinLimit(Number((2n * above) / below - above / below));
}

/** So many percent of an amount, rounded. */
export function percentMinor(amount: Minor, rate: Decimal | number): Minor {
  return product(amount, rate, -2);
}

/** What an amount was before so many percent were added to it, rounded. */
export function netWithin(grossMinor: Minor, rate: Decimal): Minor {
  return product(grossMinor, 100, 0, decimal(exact(rate).plus(100)));
}

/** A computed amount, rounded to the currency's precision. */
export function roundToMinor(major: Big, precision: number): Minor {
  return roundMinor(major.times(`1e${precision}`));
}

/** An amount that someone gave: one finer than the currency is refused, never rounded. */
export function toMinor(major: Decimal, precision: number): Minor {
  const [, whole, fraction = ''] = /^(-?\d{1,9})(?:\.(\d+))?$/.exec(major) ?? [];
  if (whole && fraction.length <= precision) return Number(whole + fraction.padEnd(precision, '0')) + 0;
  if (decimalsOf(major) > precision) throw invalid(validationText.tooPrecise({ decimals: precision }));
  return roundToMinor(exact(major), precision);
}

/** With all of the currency's decimals: `1521000` at 2 is `"15210.00"`. */
export function toFixed(minor: Minor, precision: number): Decimal {
  const digits = String(Math.abs(minor)).padStart(precision + 1, '0');
  const point = digits.length - precision;
  return `${minor < 0 ? '-' : ''}${digits.slice(0, point)}${precision > 0 ? `.${digits.slice(point)}` : ''}`;
}

/** The JSON number that the API gives for an amount. One division of exact numbers gives the nearest, as parsing would. */
export function toMajor(minor: Minor, precision: number): number {
  return minor / 10 ** precision;
}

/** An amount of the API with all of its currency's decimals. Most only need zeros added, which long lists count on. */
export function withDecimals(major: number, precision: number): Decimal {
  const plain = String(major);
  const point = plain.indexOf('.');
  const decimals = point < 0 ? 0 : plain.length - point - 1;
  if (decimals > precision || plain.includes('e')) return exact(major).toFixed(precision);
  return plain + (point < 0 && precision > 0 ? '.' : '') + '0'.repeat(precision - decimals);
}

export function sum(amounts: readonly number[]): number {
  let total = 0;
  for (const amount of amounts) total += amount;
  return total;
}

export function sumOf<Field extends string>(items: readonly Readonly<Record<Field, number>>[], field: Field): number {
  let total = 0;
  for (const item of items) total += item[field];
  return total;
}

export interface Exchange {
  readonly precision: number;
  /** How many of this currency one unit of the default currency buys. */
  readonly rate: Decimal;
}

export function convert(amount: Minor, from: Exchange, to: Exchange): Minor {
  return product(amount, to.rate, to.precision - from.precision, from.rate);
}

/** `amount × part ÷ whole`, rounded. */
export function prorate(amount: Minor, part: number, whole: number): Minor {
  if (whole === 0 || part === 0) return 0;
  return part === whole ? withinLimit(amount) : product(amount, part, 0, whole);
}

/**
 * Splits `amount` in proportion to `weights` so that the shares add up exactly: each takes its floor, and the units
 * left go to the largest remainders, the earlier one first on a tie.
 */
export function share(amount: Minor, weights: readonly number[]): Minor[] {
  const whole = BigInt(sum(weights));
  if (whole <= 0n) return weights.map((_, index) => (index === 0 ? amount : 0));
  const parts = weights.map((weight, index) => {
    const product = BigInt(amount) * BigInt(weight);
    const remainder = ((product % whole) + whole) % whole;
    return { index, floor: Number((product - remainder) / whole), remainder };
  });
  const left = amount - sum(parts.map((part) => part.floor));
  const favoured = parts.toSorted((a, b) => Number(b.remainder - a.remainder) || a.index - b.index).slice(0, left);
  return parts.map((part) => part.floor + (favoured.includes(part) ? 1 : 0));
}

/** Days are stored in millionths, so that SQL can add them exactly. */
export function toMicro(quantity: Decimal): number {
  return toMinor(quantity, limits.decimals);
}

export function fromMicro(micro: number): Decimal {
  return decimal(toMajor(micro, limits.decimals));
}
