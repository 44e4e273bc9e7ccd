import type { Month } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import type { VatColumns } from '../../documents/line-columns.ts';
import { convertParts, type Home, type Rated } from './home.ts';

/** A line of a document's VAT breakdown, in its own currency. */
export type VatLine = Omit<VatColumns, 'reason'>;

/** What one rate adds to a month, in the default currency. */
export interface VatEntry extends VatLine {
  readonly month: Month;
}

/** The VAT of each line and then each base: in that order, converted VAT adds up to what the invoice prints. */
export function partsOf(lines: readonly VatLine[]): Minor[] {
  return [...lines.map(({ vat_minor }) => vat_minor), ...lines.map(({ base_minor }) => base_minor)];
}

/** Puts `parts`, laid out as `partsOf` does, back on the rates of `lines`. */
export function entriesOf(
  home: Home,
  document: Rated & { readonly month: Month; readonly sign: 1 | -1 },
  lines: readonly VatLine[],
  parts: readonly Minor[] = partsOf(lines),
): VatEntry[] {
  const { month, sign } = document;
  const converted = convertParts(home, parts, document);
  return lines.map(({ category, rate }, index) => ({
    month,
    category,
    rate,
    vat_minor: sign * (converted[index] ?? 0),
    base_minor: sign * (converted[lines.length + index] ?? 0),
  }));
}
