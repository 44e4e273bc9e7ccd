export const PRECISION = { EUR: 2, JPY: 0, TND: 3 };

/** `a × b ÷ c`, half away from zero. */
export function scale(a, b, c) {
  const [top, bottom] = [BigInt(a) * BigInt(b), BigInt(c)];
  const sign = top < 0n !== bottom < 0n ? -1n : 1n;
  const abs = (value) => (value < 0n ? -value : value);
  return Number((sign * (2n * abs(top) + abs(bottom))) / (2n * abs(bottom)));
}

export const total = (things, pick) => things.reduce((sum, thing) => sum + pick(thing), 0);
export const major = (minor, currency = 'EUR') => minor / 10 ** PRECISION[currency] + 0;
export const minorOf = (amount, currency = 'EUR') => Math.round(amount * 10 ** PRECISION[currency]);
