import { type Decimal, type Minor, product } from '../money.ts';

/** `paid` is never stored: it is an approved claim that has its payment. */
export const claimStatuses = ['draft', 'submitted', 'approved', 'paid'] as const;
export type ClaimStatus = (typeof claimStatuses)[number];

/** In euros a kilometre: the French tax scale for a car of 5 CV, up to 5,000 km a year (CGI, annexe IV, article 6 B). */
export const FRENCH_MILEAGE_RATE: Decimal = '0.636';

export function mileageOf(km: Decimal, rate: Decimal, decimals: number): Minor {
  return product(km, rate, decimals);
}

/** A claim has no number, so this names it in the journal and to the bank. */
export function claimReference(id: number): string {
  return `NDF-${id}`;
}
