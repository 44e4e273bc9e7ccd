import type { NumberFormat } from '../../domain/display.ts';
import type { Text } from '../../i18n/text.ts';

/**
 * A `code` is text made of digits, such as a postal code or a SIRET, which spreadsheets mistake for a number. A `time`
 * is a number of days or hours. A `word` is read as one of its column's `words`.
 */
export type ColumnKind = 'text' | 'code' | 'decimal' | 'time' | 'day' | 'month' | 'flag' | 'word';

/** A price is money that may be finer than its currency. */
export type Measure = 'amount' | 'price' | 'rate';

/** The spellings of each meaning, in lower case and with no accent. */
export type Vocabulary = Readonly<Record<string, RegExp>>;

export interface Column {
  readonly kind: ColumnKind;
  readonly required?: boolean;
  /** A file must have it, unless it has one of these columns. */
  readonly neededUnless?: readonly string[];
  /** Of an amount. A header that says the opposite, as `Montant (HT)` does of a gross amount, is not this column. */
  readonly basis?: 'net' | 'gross';
  /** A header with a `%` is not an amount's, and one with a currency is not a rate's. */
  readonly measure?: Measure;
  /**
   * The headers that mean this column, in any language, best first. Its key always does. One with `%` or `€` needs the
   * header, or its cells, to say as much.
   */
  readonly names: readonly string[];
  readonly words?: Vocabulary;
  /** The meaning that a row has in a file without this column. */
  readonly usual?: string;
  /** Its header is also used for other things, so it is not this column unless it has one of its words. */
  readonly isVague?: boolean;
  /** Headers of figures, dates or ticks that could be this column. Unless such a one is mapped, the file is refused. */
  readonly mayBe?: RegExp;
  /** Columns that tell as much, so that a file with one of them raises no such doubt. */
  readonly sparedBy?: readonly string[];
  /** The same, of figures that could change this column, and that no column reads. */
  readonly alteredBy?: RegExp;
  /** Lesser names of its own that must agree with the header that was taken. */
  readonly rivalledBy?: RegExp;
  /** The column that such a header is when its cells say only yes or no, as `1` and `0` do. */
  readonly orFlag?: { readonly key: string; readonly header: RegExp };
}

/** By key. */
export type Columns = Readonly<Record<string, Column>>;

export const dateOrders = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof dateOrders)[number];

export const decimalMarks = ['point', 'comma'] as const;
export type DecimalMark = (typeof decimalMarks)[number];

export const spendingSigns = ['positive', 'negative'] as const;

/** What a person says of their file. */
export interface Reading {
  /** From a header, or a position such as `#3`, to a column's key. An empty key ignores that header. */
  readonly map?: Readonly<Record<string, string>> | undefined;
  /** From a word in a cell to its meaning. */
  readonly words?: Readonly<Record<string, string>> | undefined;
  readonly dateOrder?: DateOrder | undefined;
  readonly decimalMark?: DecimalMark | undefined;
  /** The sign that money going out has in the file. */
  readonly spending?: (typeof spendingSigns)[number] | undefined;
}

export interface KnownCurrency {
  readonly code: string;
  readonly symbol: string;
}

export interface ReadOptions extends Reading {
  /** The company's, for what the file leaves open. */
  readonly formats?: (NumberFormat & { readonly dateFormat: string }) | undefined;
  /** How the bank that wrote the file orders its dates, which comes before the company's way. */
  readonly usualOrder?: DateOrder | undefined;
  /** The company's. The first is that of an amount that names none. */
  readonly currencies?: readonly KnownCurrency[] | undefined;
}

/** Something that was decided or left out while reading, and that the person should hear of. */
export interface FileNotice {
  readonly code: string;
  readonly message: Text;
}
