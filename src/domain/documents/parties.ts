import type { Party } from './printed.ts';

/** What was frozen at issue, with today's value for any detail that was blank then. */
export function completedParty(frozen: Party, today: Party): Party {
  // A postal code or a second line belongs to its street: after a move, today's would not complete the old address.
  const blank =
    frozen.address !== '' && frozen.address !== today.address ? { address2: '', postalCode: '', city: '' } : {};
  // So does a BIC to its IBAN.
  const noBic = frozen.iban !== '' && frozen.iban !== today.iban ? { bic: '' } : {};
  return {
    ...today,
    ...blank,
    ...noBic,
    ...Object.fromEntries(Object.entries(frozen).filter(([, value]) => value !== '')),
  };
}
