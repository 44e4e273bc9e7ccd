import type { Day } from '../../domain/calendar.ts';
import type { Decimal } from '../../domain/money.ts';
import { oneLine } from '../../domain/plain-text.ts';

const EXCERPT_CHARACTERS = 60;

/** A workbook's cell that is more than text. `shown` is what it reads as where text is wanted. */
export interface TypedCell {
  readonly shown: string;
  readonly number?: Decimal;
  /** A formula's result as its format shows it, where that has cents and the result has more. */
  readonly rounded?: Decimal;
  /** The sign or the code that its format shows. */
  readonly currency?: string;
  /** A date, or the day that a plain number would be if it were formatted as one. */
  readonly day?: Day | undefined;
  /** A formula with an error or with no saved result. */
  readonly failed?: true;
}

export type SheetCell = string | TypedCell;

export interface SheetRow {
  /** Where the row starts, as an editor or a spreadsheet numbers it. */
  readonly line: number;
  readonly cells: readonly SheetCell[];
  readonly isHidden?: true;
}

/** One way to see a file as rows: a sheet of a workbook, or a text split on one separator. No row is blank. */
export interface Sheet {
  /** Null in a text file. */
  readonly name: string | null;
  /** Null in a workbook. */
  readonly separator: string | null;
  /** The first rows, among which the header is looked for. */
  readonly top: readonly SheetRow[];
  readonly rows: () => readonly SheetRow[];
}

export const TOP_ROWS = 100;

export function shown(cell: SheetCell | undefined): string {
  return typeof cell === 'object' ? cell.shown : (cell ?? '');
}

/** A piece of a file, fit to be quoted in a message. */
export function excerpt(words: string): string {
  return oneLine(words.length > EXCERPT_CHARACTERS ? `${words.slice(0, EXCERPT_CHARACTERS)}…` : words);
}
