/** An address in the form in which it is compared: lower case, with no `+tag`, and its domain in ASCII. */
export interface Mailbox {
  readonly local: string;
  readonly domain: string;
}

/** A company's hold on an address. */
export interface Claim extends Mailbox {
  /** `GIVEN` if a superadmin gave it. Otherwise, the earlier it was taken, the lower. */
  readonly rank: number;
  /** A user's address, which says nothing of who has its domain. */
  readonly isPersonal?: boolean;
}

export const GIVEN = 0;

export function isWithin(domain: string, parent: string): boolean {
  return domain === parent || domain.endsWith(`.${parent}`);
}

/**
 * Whether another company has the better claim to an address, or to its domain. Only a domain that was given covers
 * those under it, or a company could take all of `co.uk`.
 */
export function belongsToAnother({ local, domain }: Mailbox, own: readonly Claim[], others: readonly Claim[]): boolean {
  const isOnAddress = (claim: Claim): boolean => claim.local === local && claim.domain === domain;
  const isOnDomain = (claim: Claim): boolean =>
    !claim.isPersonal && (claim.rank === GIVEN ? isWithin(domain, claim.domain) : domain === claim.domain);
  const best = (claims: readonly Claim[]): number => claims.reduce((low, { rank }) => Math.min(low, rank), Infinity);
  return [isOnAddress, isOnDomain].some((matches) => best(others.filter(matches)) < best(own.filter(matches)));
}
