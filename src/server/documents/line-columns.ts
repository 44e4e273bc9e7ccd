import type { VatCategory } from '../../domain/documents/totals.ts';
import type { LineUnit } from '../../domain/documents/units.ts';
import type { Decimal, Minor } from '../../domain/money.ts';

/** A line of an invoice or a credit note, with the rate that its tax had. */
export interface LineColumns {
  reference: string;
  name: string;
  /** Shown under the name, such as whose month it is. */
  detail: string;
  quantity: Decimal;
  unit: LineUnit;
  price: Decimal;
  tax_id: number | null;
  rate: Decimal;
  category: VatCategory;
  net_minor: Minor;
  /** The deposit invoice that it deducts, or on a credit note gives back. */
  deposit_id: number | null;
}

export interface VatColumns {
  category: VatCategory;
  rate: Decimal;
  reason: string;
  base_minor: Minor;
  vat_minor: Minor;
}
