import { addDays, byDate, type Day } from '../calendar.ts';
import type { Decimal } from '../money.ts';
import { type Minor, percentMinor, prorate, share, sum, sumOf } from '../money.ts';

/**
 * `booked` is a movement that is dated ahead. `unbilled` is earned and on no invoice, `work` is still to come, and
 * `awaited` is what a supplier has yet to bill for either.
 */
export const flowKinds = [
  ...['invoice', 'draft', 'unbilled', 'work'],
  ...['bill', 'claim', 'awaited', 'vat', 'plan', 'booked'],
] as const;

export type FlowKind = (typeof flowKinds)[number];

/** In the default currency. Money out is below zero, and so is VAT to deduct. */
export interface Taxed {
  readonly minor: Minor;
  readonly vatMinor: Minor;
}

/** Money that is expected to move. Its VAT is only what no return holds yet. */
export interface Flow extends Taxed {
  readonly kind: FlowKind;
  readonly date: Day;
  /** When its VAT counts, if not as it is paid. */
  readonly vatDate?: Day | undefined;
  /** Of the record that its kind names. VAT has none. */
  readonly id: number | null;
  /** The customer or the supplier. */
  readonly contactId?: number | undefined;
  /** The month that work or VAT is for. */
  readonly month?: string | undefined;
}

/** The mean of so many invoices' days late. Nobody is counted on to pay early. */
export function usualDelay({ days, count }: { readonly days: number; readonly count: number }): number {
  return Math.max(Math.round(days / count), 0);
}

/** Answers the day that lies so many days ahead. What should have come already is expected today. */
export function expectedDays(today: Day): (daysAhead: number) => Day {
  const known = new Map<number, Day>();
  return (daysAhead) => {
    if (daysAhead <= 0) return today;
    const day = known.get(daysAhead) ?? addDays(today, daysAhead);
    known.set(daysAhead, day);
    return day;
  };
}

function less<F extends Flow>(flow: F, minor: Minor, paid: Taxed): F {
  if (minor === 0) return flow;
  return { ...flow, minor: flow.minor - minor, vatMinor: flow.vatMinor - prorate(paid.vatMinor, minor, paid.minor) };
}

/** Takes what was paid ahead, and the VAT that it bore, off the earliest flows. What they cannot take is left out. */
export function setOff<F extends Flow>(flows: readonly F[], paid: Taxed | undefined): readonly F[] {
  if (!paid || paid.minor === 0) return flows;
  const sign = Math.sign(paid.minor);
  let left = Math.abs(paid.minor);
  return flows.toSorted(byDate).map((flow) => {
    const taken = Math.min(left, Math.max(sign * flow.minor, 0));
    left -= taken;
    return less(flow, sign * taken, paid);
  });
}

/** What has come of a cost is taken to be all that will, once it is half of it. */
export function isMostOf(cameMinor: Minor, expectedMinor: Minor): boolean {
  return 2 * Math.abs(cameMinor) >= Math.abs(expectedMinor);
}

/** As invoices will: a deposit comes off a fixed price pro rata, and what is left of it off the earliest other work. */
export function deductDeposit<F extends Flow>(fixed: readonly F[], metered: readonly F[], deposit: Taxed): F[] {
  const weights = fixed.map(({ minor }) => Math.max(minor, 0));
  const shares = share(Math.min(deposit.minor, sum(weights)), weights);
  const minor = deposit.minor - sum(shares);
  return [
    ...fixed.map((flow, index) => less(flow, shares[index] ?? 0, deposit)),
    ...setOff(metered, { minor, vatMinor: prorate(deposit.vatMinor, minor, deposit.minor) }),
  ];
}

export function taxedTotal(amounts: readonly Taxed[]): Taxed {
  return { minor: sumOf(amounts, 'minor'), vatMinor: sumOf(amounts, 'vatMinor') };
}

export function withVat(netMinor: Minor, rate: Decimal): Taxed {
  const vatMinor = percentMinor(netMinor, rate);
  return { minor: netMinor + vatMinor, vatMinor };
}
