import { countryCode } from '../countries.ts';
import { compact } from '../identifiers.ts';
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

/** The categories that must give a reason. EN 16931 forbids one on the others, Z included. */
export const exemptCategories: readonly VatCategory[] = ['E', 'AE', 'K', 'G', 'O'];

/** EL is Greece and XI Northern Ireland. */
export function isVatNumber(typed: string): boolean {
  const prefix = /^([A-Z]{2})\w{2,}/.exec(compact(typed))?.[1] ?? '';
  return prefix === 'EL' || prefix === 'XI' || countryCode(prefix) === prefix;
}
