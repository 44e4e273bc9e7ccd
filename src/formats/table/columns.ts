import type { NumberFormat } from '../../domain/display.ts';
import type { Text } from '../../i18n/text.ts';

/** A `code` is text made of digits, such as a postal code or a SIRET, which spreadsheets mistake for a number. */
export type ColumnKind = 'text' | 'code' | 'decimal' | 'day' | 'month' | 'flag';

export interface Column {
  readonly kind: ColumnKind;
  readonly required?: boolean;
  /** Of an amount. A header that says the opposite, as `Montant (HT)` does of a gross amount, is not this column. */
  readonly basis?: 'net' | 'gross';
  /** The headers that mean this column, in any language, best first. Its key always does. */
  readonly names: readonly string[];
}

/** By key. */
export type Columns = Readonly<Record<string, Column>>;

export const dateOrders = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof dateOrders)[number];

export const decimalMarks = ['point', 'comma'] as const;
export type DecimalMark = (typeof decimalMarks)[number];

export interface ReadOptions {
  /** From a header, or a position such as `#3`, to a column's key. An empty key ignores that header. */
  readonly map?: Readonly<Record<string, string>> | undefined;
  readonly dateOrder?: DateOrder | undefined;
  readonly decimalMark?: DecimalMark | undefined;
  /** The company's, for what the file leaves open. */
  readonly formats?: (NumberFormat & { readonly dateFormat: string }) | undefined;
  /** The company's default one. */
  readonly currency?: { readonly code: string; readonly symbol: string } | undefined;
}

/** Something that was decided or left out while reading, and that the person should hear of. */
export interface FileNotice {
  readonly code: string;
  readonly message: Text;
}
