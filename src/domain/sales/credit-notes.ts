import type { VatShare } from '../documents/totals.ts';
import { isSameRate, type Rated } from '../documents/vat.ts';
import { type Minor, percentMinor, prorate, sum } from '../money.ts';

/** What a document holds at one rate: its lines' net before the discount, and its base and VAT after it. */
export interface RateAmounts extends VatShare {
  readonly netMinor: Minor;
  /** What deposits took off both the net and the base. */
  readonly deductedMinor: Minor;
}

/** One of an invoice's rates: what was invoiced at it, and what no credit note has taken yet. */
export interface Creditable extends Rated {
  readonly invoiced: RateAmounts;
  readonly left: RateAmounts;
}

export function grossOf(shares: readonly VatShare[]): Minor {
  return sum(shares.map(({ baseMinor, vatMinor }) => baseMinor + vatMinor));
}

export function less(amounts: RateAmounts, credits: readonly RateAmounts[]): RateAmounts {
  const atRate = credits.filter((credit) => isSameRate(credit, amounts));
  return {
    ...amounts,
    netMinor: amounts.netMinor - sum(atRate.map(({ netMinor }) => netMinor)),
    baseMinor: amounts.baseMinor - sum(atRate.map(({ baseMinor }) => baseMinor)),
    vatMinor: amounts.vatMinor - sum(atRate.map(({ vatMinor }) => vatMinor)),
    deductedMinor: amounts.deductedMinor - sum(atRate.map(({ deductedMinor }) => deductedMinor)),
  };
}

export function beforeDeposits({
  netMinor,
  baseMinor,
  deductedMinor,
}: RateAmounts): Pick<RateAmounts, 'netMinor' | 'baseMinor'> {
  return { netMinor: netMinor + deductedMinor, baseMinor: baseMinor + deductedMinor };
}

/** Between 0 and `bound`, which is negative at a rate whose lines are mostly deductions. */
function within(amount: Minor, bound: Minor): Minor {
  return Math.min(Math.max(amount, Math.min(bound, 0)), Math.max(bound, 0));
}

/**
 * What lines of this net credit at one rate, or undefined if less is left. They bear their share of the discount.
 * They come off what the invoice asked for, and beyond that give back what it deducted of deposits.
 * The credit that empties a rate takes all that is left of it, so the roundings of the earlier ones cancel out.
 */
export function creditAtRate({ invoiced, left }: Creditable, soldMinor: Minor): RateAmounts | undefined {
  const [whole, rest] = [beforeDeposits(invoiced), beforeDeposits(left)];
  if (soldMinor === rest.netMinor) return left;
  if (within(soldMinor, rest.netMinor) !== soldMinor) return undefined;
  const worthMinor = rest.baseMinor - prorate(whole.baseMinor, rest.netMinor - soldMinor, whole.netMinor);
  const deductedMinor = within(worthMinor - left.baseMinor, left.deductedMinor);
  const baseMinor = worthMinor - deductedMinor;
  const isEmptied = left.deductedMinor > 0 && baseMinor === left.baseMinor;
  const vatMinor = isEmptied ? left.vatMinor : within(percentMinor(baseMinor, left.rate), left.vatMinor);
  return { ...left, netMinor: soldMinor - deductedMinor, baseMinor, vatMinor, deductedMinor };
}
