import type { Totals, VatShare } from '../documents/totals.ts';
import { isSameRate, type Rated } from '../documents/vat.ts';
import { type Minor, netWithin, percentMinor, prorate, sum } from '../money.ts';
import { grossOf } from './credit-notes.ts';

/** An amount at one VAT rate. */
export interface RatedAmount extends Rated {
  readonly minor: Minor;
}

export function totalOf(amounts: readonly { readonly minor: Minor }[]): Minor {
  return sum(amounts.map(({ minor }) => minor));
}

export function totalAt(rated: Rated, amounts: readonly RatedAmount[]): Minor {
  return totalOf(amounts.filter((amount) => isSameRate(amount, rated)));
}

/** The rates among these things, each once. */
export function ratesAmong(things: readonly Rated[]): Rated[] {
  return [...new Map(things.map(({ category, rate }) => [`${category} ${rate}`, { category, rate }])).values()];
}

export function vatOn(baseMinor: Minor, { rate }: Rated): Minor {
  return percentMinor(baseMinor, rate);
}

/** Takes an amount from several holders, emptying each before the next. Those that give nothing are left out. */
export function drawFrom<Holder extends { readonly minor: Minor }>(
  holders: readonly Holder[],
  amountMinor: Minor,
): Holder[] {
  let wanted = amountMinor;
  return holders.flatMap((holder) => {
    const minor = Math.min(wanted, holder.minor);
    if (minor <= 0) return [];
    wanted -= minor;
    return { ...holder, minor };
  });
}

/** Where an invoice stands in its agreement, at one rate and before tax. */
export interface Standing {
  /** What the agreement's deposits come to, and what earlier invoices have left of them. */
  readonly takenMinor: Minor;
  readonly leftMinor: Minor;
  readonly fixedPriceMinor: Minor;
  /** The part of the fixed price that this invoice was generated for, and the part that is to come after it. */
  readonly fixedMinor: Minor;
  readonly toComeMinor: Minor;
  /** The time and the periods that it was generated for. */
  readonly meteredMinor: Minor;
}

/**
 * While some of a fixed price is to come, an invoice takes its share of the deposits. Time and periods use them up,
 * and so does the invoice that ends a fixed price.
 */
function claimOf(baseMinor: Minor, standing: Standing): Minor {
  const { takenMinor, leftMinor, fixedPriceMinor, fixedMinor, toComeMinor } = standing;
  if (toComeMinor <= 0 || fixedPriceMinor <= 0) return leftMinor;
  const meteredMinor = Math.max(0, Math.min(standing.meteredMinor, baseMinor, leftMinor));
  const restMinor = Math.max(0, baseMinor - Math.max(0, standing.meteredMinor));
  const aheadMinor = Math.max(fixedMinor + toComeMinor, restMinor);
  // The first is the larger for a deposit that was taken midway. The second holds where invoices are typed by hand.
  const shareMinor = Math.max(
    prorate(leftMinor - meteredMinor, restMinor, aheadMinor),
    prorate(takenMinor, Math.min(restMinor, fixedPriceMinor), fixedPriceMinor),
  );
  return Math.min(leftMinor, meteredMinor + shareMinor);
}

/** What an invoice deducts at each rate. It keeps enough to cover a rebate at another, and so never goes below zero. */
export function deductionsOf(breakdown: readonly VatShare[], standingAt: (rated: Rated) => Standing): RatedAmount[] {
  let rebateMinor = -grossOf(breakdown.filter(({ baseMinor }) => baseMinor < 0));
  return breakdown.flatMap(({ category, rate, baseMinor }) => {
    if (baseMinor <= 0) return [];
    const rated = { category, rate };
    const coverMinor = rebateMinor > 0 ? netWithin(rebateMinor, rate) + 1 : 0;
    const keptMinor = Math.min(baseMinor, coverMinor);
    rebateMinor -= keptMinor + vatOn(keptMinor, rated);
    const minor = Math.min(baseMinor - keptMinor, claimOf(baseMinor, standingAt(rated)));
    return minor > 0 ? { ...rated, minor } : [];
  });
}

/**
 * What the document that completes a fixed price adds to its VAT at a rate, so that the VAT of them all is that of
 * the price. EN 16931 lets VAT stray from base × rate by less than one unit of the currency.
 */
export function closingRounding(
  own: VatShare,
  others: readonly VatShare[],
  fixedPriceMinor: Minor,
  decimals: number,
): Minor {
  const all = [own, ...others.filter((other) => isSameRate(other, own))];
  const askedMinor = sum(all.map(({ baseMinor }) => baseMinor));
  const sign = Math.sign(fixedPriceMinor);
  if (sign * own.baseMinor <= 0 || sign * askedMinor < sign * fixedPriceMinor) return 0;
  const wantedMinor = own.vatMinor + vatOn(askedMinor, own) - sum(all.map(({ vatMinor }) => vatMinor));
  const [exactMinor, tolerance] = [vatOn(own.baseMinor, own), 10 ** decimals - 1];
  const vatMinor = Math.min(Math.max(wantedMinor, exactMinor - tolerance), exactMinor + tolerance);
  return sign * vatMinor < 0 ? 0 - own.vatMinor : vatMinor - own.vatMinor;
}

export type Amounts = Omit<Totals, 'lines'>;

/** An invoice's totals once deposits are off and the VAT's rounding is in. Its discount was on the price before that. */
export function netOfDeposits(
  { subtotalMinor, discountMinor, vatBreakdown }: Pick<Amounts, 'subtotalMinor' | 'discountMinor' | 'vatBreakdown'>,
  deductions: readonly RatedAmount[],
  roundings: readonly RatedAmount[],
): Amounts {
  const after = vatBreakdown.map((share) => {
    const baseMinor = share.baseMinor - totalAt(share, deductions);
    const vatMinor = baseMinor === share.baseMinor ? share.vatMinor : vatOn(baseMinor, share);
    return { ...share, baseMinor, vatMinor: vatMinor + totalAt(share, roundings) };
  });
  const [netMinor, totalMinor] = [subtotalMinor - totalOf(deductions), grossOf(after)];
  return {
    subtotalMinor: netMinor,
    taxMinor: totalMinor + discountMinor - netMinor,
    discountMinor,
    totalMinor,
    vatBreakdown: after,
  };
}
