import { checkLinesText } from '../../domain/documents/lines-text.ts';
import { computeTotals, type Discount, type DiscountType, type VatShare } from '../../domain/documents/totals.ts';
import { type Reasoned, reasonAt } from '../../domain/documents/vat.ts';
import type { Decimal, Minor } from '../../domain/money.ts';
import { inField } from '../../domain/problem.ts';
import type { Context } from '../core/context.ts';
import { toHome } from '../reference/currencies/amounts.ts';
import { taxOrNull } from '../reference/taxes/choose.ts';
import type { Row } from '../tables.ts';
import type { Line } from './lines.ts';
import type { Body } from './storage.ts';

export interface DiscountColumns {
  readonly discount_type: DiscountType | null;
  readonly discount_value: Decimal;
}

export interface Priced extends Body {
  readonly columns: { readonly exchange_rate: Decimal } & Record<
    'subtotal_minor' | 'tax_minor' | 'discount_minor' | 'total_minor' | 'home_total_minor',
    Minor
  >;
}

export function discountOf({ discount_type, discount_value }: DiscountColumns): Discount | null {
  return discount_type === null ? null : { type: discount_type, value: discount_value };
}

/** A document's VAT as it is stored, each rate with the reason that `sources` give for it. */
export function vatRows(shares: readonly VatShare[], sources: readonly (Reasoned | null)[]): Body['vat'] {
  return shares.map(({ category, rate, baseMinor, vatMinor }) => {
    const reason = reasonAt({ category, rate }, sources);
    return { category, rate, reason, base_minor: baseMinor, vat_minor: vatMinor };
  });
}

export function sharesOf(vat: Body['vat']): VatShare[] {
  return vat.map(({ category, rate, base_minor, vat_minor }) => {
    return { category, rate, baseMinor: base_minor, vatMinor: vat_minor };
  });
}

/** Prices lines at today's tax rates and exchange rate. */
export async function price(
  context: Context,
  lines: readonly Line[],
  currency: Row<'currencies'>,
  discount: Discount | null,
): Promise<Priced> {
  checkLinesText(lines.flatMap(({ reference, name, detail = '' }) => [reference, name, detail]));
  const taxes = await Promise.all(lines.map(({ tax_id }) => taxOrNull(context, tax_id)));
  const taxed = lines.map(({ reference, name, detail = '', quantity, unit, price, tax_id }, index) => {
    const { rate = '0', category = 'Z' } = taxes[index] ?? {};
    return { reference, name, detail, quantity, unit, price, tax_id, rate, category };
  });
  const totals = inField('services', () => computeTotals(taxed, currency.decimals, discount));
  return {
    lines: taxed.map((line, index) => ({ ...line, net_minor: totals.lines[index]?.netMinor ?? 0, deposit_id: null })),
    vat: vatRows(totals.vatBreakdown, taxes),
    columns: {
      exchange_rate: currency.rate,
      subtotal_minor: totals.subtotalMinor,
      tax_minor: totals.taxMinor,
      discount_minor: totals.discountMinor,
      total_minor: totals.totalMinor,
      home_total_minor: await toHome(context, totals.totalMinor, currency),
    },
  };
}
