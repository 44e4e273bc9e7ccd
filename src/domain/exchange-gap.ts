import type { Minor } from './money.ts';

/** A bank's rate is taken to be within this share of the one on file. */
const MAX_GAP = 0.1;

/** Whether what a bank booked is too far from an amount's worth for a change of rate to explain it. */
export function isBeyondRate(bookedMinor: Minor, worthMinor: Minor): boolean {
  return Math.abs(bookedMinor - worthMinor) > Math.max(1, Math.abs(worthMinor) * MAX_GAP);
}
