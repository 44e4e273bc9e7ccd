import type { Decimal } from '../money.ts';
import type { VatCategory } from './totals.ts';

export interface Rated {
  readonly category: VatCategory;
  readonly rate: Decimal;
}

/** A tax, or a row of a document's VAT, with why it is exempt. */
export interface Reasoned extends Rated {
  readonly reason: string;
}

export function isSameRate(a: Rated, b: Rated): boolean {
  return a.category === b.category && a.rate === b.rate;
}

/** Several taxes can share a rate, and a document gives one reason for it: the first that is stated. */
export function reasonAt(rated: Rated, sources: readonly (Reasoned | null)[]): string {
  return sources.find((source) => source?.reason && isSameRate(source, rated))?.reason ?? '';
}
