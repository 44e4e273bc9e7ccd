import { type Minor, share, sum } from '../money.ts';

/** `paid`, spread over amounts that it settles in proportion. It settles them at most in full. */
function spread(paid: Minor, amounts: readonly Minor[]): readonly Minor[] {
  if (paid <= 0) return amounts.map(() => 0);
  return paid >= sum(amounts) ? amounts : share(paid, amounts);
}

/**
 * How much of each of an invoice's amounts (its bases and its VAT, rate by rate) has been received once `paid` has.
 * Money goes first to what is still invoiced, then to what was credited and awaits its refund. Anything above the
 * invoice's total pays for nothing, and so bears no VAT.
 */
export function receivedParts(invoiced: readonly Minor[], credited: readonly Minor[], paid: Minor): Minor[] {
  const standing = invoiced.map((amount, index) => amount - (credited[index] ?? 0));
  const toRefund = spread(paid - sum(standing), credited);
  return spread(paid, standing).map((amount, index) => amount + (toRefund[index] ?? 0));
}
