import { validationText } from '../../i18n/core/validation.ts';
import {
  type Decimal,
  decimal,
  exact,
  type Minor,
  netWithin,
  percentMinor,
  percentOf,
  roundMinor,
  roundToMinor,
  share,
  sum,
  toMinor,
} from '../money.ts';
import { ascending } from '../order.ts';
import { inField, invalidField } from '../problem.ts';

/** The VAT categories of EN 16931. */
export const vatCategories = ['S', 'Z', 'E', 'AE', 'K', 'G', 'O', 'L', 'M'] as const;
export type VatCategory = (typeof vatCategories)[number];

export const DiscountType = { fixed: 1, percent: 2 } as const;
export type DiscountType = (typeof DiscountType)[keyof typeof DiscountType];

export interface Discount {
  readonly type: DiscountType;
  readonly value: Decimal;
}

export interface PricedLine {
  readonly quantity: Decimal;
  readonly price: Decimal;
  /** A percentage. */
  readonly rate: Decimal;
  readonly category?: VatCategory | undefined;
}

export interface LineTotals {
  readonly netMinor: Minor;
  /** For display: the invoice's tax is rounded once per rate, not per line. */
  readonly taxMinor: Minor;
  readonly totalMinor: Minor;
}

export interface VatShare {
  readonly category: VatCategory;
  readonly rate: Decimal;
  readonly baseMinor: Minor;
  readonly vatMinor: Minor;
}

export interface Totals {
  readonly lines: readonly LineTotals[];
  readonly subtotalMinor: Minor;
  /** Before the discount. What is owed to the tax office is in `vatBreakdown`. */
  readonly taxMinor: Minor;
  readonly discountMinor: Minor;
  readonly totalMinor: Minor;
  /** After the discount, highest rate first. Bases and VAT add up to the total. */
  readonly vatBreakdown: readonly VatShare[];
}

export function defaultVatCategory(rate: Decimal): VatCategory {
  return exact(rate).eq(0) ? 'Z' : 'S';
}

/** The one place where a document is added up, for the form, the server and the PDF alike. */
export function computeTotals(lines: readonly PricedLine[], precision: number, discount?: Discount | null): Totals {
  const lineTotals = lines.map((line) => totalLine(line, precision));
  const beforeDiscount = vatByRate(lines, lineTotals);
  const subtotalMinor = roundMinor(lineTotals.reduce((total, line) => total.plus(line.netMinor), exact(0)));
  const taxMinor = sum(beforeDiscount.map((group) => group.vatMinor));
  const grossMinor = roundMinor(exact(subtotalMinor).plus(taxMinor));
  if (grossMinor < 0) throw invalidField('services', validationText.negativeTotal);

  const discountMinor = discount ? inField('discountValue', () => discountOn(grossMinor, discount, precision)) : 0;
  if (discountMinor < 0) throw invalidField('discountValue', validationText.negative);
  if (discountMinor > grossMinor) throw invalidField('discountValue', validationText.discountTooLarge);

  return {
    lines: lineTotals,
    subtotalMinor,
    taxMinor,
    discountMinor,
    totalMinor: grossMinor - discountMinor,
    vatBreakdown: discountMinor === 0 ? beforeDiscount : lowerBy(discountMinor, beforeDiscount),
  };
}

export function totalLine(line: PricedLine, precision: number): LineTotals {
  const net = exact(line.price).times(line.quantity);
  const tax = percentOf(net, line.rate);
  return {
    netMinor: roundToMinor(net, precision),
    taxMinor: roundToMinor(tax, precision),
    totalMinor: roundToMinor(net.plus(tax), precision),
  };
}

function vatByRate(lines: readonly PricedLine[], lineTotals: readonly LineTotals[]): VatShare[] {
  const groups = new Map<string, Omit<VatShare, 'vatMinor'>>();
  for (const [index, line] of lines.entries()) {
    const rate = decimal(line.rate);
    const category = line.category ?? defaultVatCategory(rate);
    const key = `${category} ${rate}`;
    const netMinor = lineTotals[index]?.netMinor ?? 0;
    groups.set(key, { category, rate, baseMinor: (groups.get(key)?.baseMinor ?? 0) + netMinor });
  }
  return [...groups.values()]
    .map((group) => ({ ...group, vatMinor: percentMinor(group.baseMinor, group.rate) }))
    .sort((a, b) => exact(b.rate).cmp(a.rate) || ascending(a.category, b.category));
}

function discountOn(grossMinor: Minor, discount: Discount, precision: number): Minor {
  if (discount.type === DiscountType.fixed) return toMinor(discount.value, precision);
  return percentMinor(grossMinor, discount.value);
}

/** Takes an amount that includes tax off a breakdown, shared among the rates in proportion to their base and VAT. */
function lowerBy(amountMinor: Minor, breakdown: readonly VatShare[]): VatShare[] {
  const gross = breakdown.map((group) => group.baseMinor + group.vatMinor);
  const shares = share(amountMinor, gross);
  return breakdown.map((group, index) => {
    const leftMinor = (gross[index] ?? 0) - (shares[index] ?? 0);
    const baseMinor = netWithin(leftMinor, group.rate);
    return { ...group, baseMinor, vatMinor: leftMinor - baseMinor };
  });
}
