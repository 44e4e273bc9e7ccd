import { monthOf } from '../../domain/calendar.ts';
import { validationText } from '../../i18n/core/validation.ts';
import { tableFileText, tableNoticeText } from '../../i18n/files/tables.ts';
import type { Text } from '../../i18n/text.ts';
import { type Column, type ColumnKind, dateOrders, decimalMarks, type ReadOptions } from './columns.ts';
import { dayReadings, monthReadings } from './date-spellings.ts';
import { numberReadings } from './number-spellings.ts';
import type { TypedCell } from './sheet.ts';
import { timeReadings } from './time-spellings.ts';

/** One of the two ways to write a column, as an index into `Convention.choices` and into a cell's readings. */
export type Side = 0 | 1;

export type Readings = readonly [string | undefined, string | undefined];

export interface Assumption {
  readonly side: Side;
  readonly reason: Text;
}

/** A kind of value that people write in two ways which a single cell cannot always tell apart. */
export interface Convention {
  readonly flag: '--decimal-mark' | '--date-order';
  readonly choices: readonly [string, string];
  readonly given: (options: ReadOptions) => string | undefined;
  readonly readings: (written: string) => Readings;
  /** The value of a workbook's cell, which needs no convention. */
  readonly stored: (cell: TypedCell) => string | undefined;
  /** What to assume of `written` when nothing in the file decides. */
  readonly fallback: (written: string, options: ReadOptions, separator: string | null) => Assumption | undefined;
  readonly unreadable: (value: string) => Text;
  readonly open: (values: { value: string; first: string; second: string }) => Text;
}

function assumedMark(written: string, { formats }: ReadOptions, separator: string | null): Assumption | undefined {
  const mark = written.includes(',') ? ',' : '.';
  // This is also what makes our own exports read back unchanged in a company that writes decimal commas.
  if (mark === '.' && separator === ',') return { side: 0, reason: tableNoticeText.commasSeparate };
  if (formats?.decimalMark !== mark && formats?.thousandSeparator !== mark) return undefined;
  return { side: formats.decimalMark === ',' ? 1 : 0, reason: tableNoticeText.likeCompany };
}

function assumedOrder(_: string, { formats, usualOrder }: ReadOptions): Assumption | undefined {
  if (usualOrder) return { side: usualOrder === 'mdy' ? 1 : 0, reason: tableNoticeText.likeBank };
  if (!formats || formats.dateFormat.startsWith('YY')) return undefined;
  return { side: formats.dateFormat.startsWith('MM') ? 1 : 0, reason: tableNoticeText.likeCompany };
}

const day: Convention = {
  flag: '--date-order',
  choices: dateOrders,
  given: (options) => options.dateOrder,
  readings: dayReadings,
  stored: (cell) => cell.day,
  fallback: assumedOrder,
  unreadable: (value) => validationText.notDay({ value, example: '2026-11-27' }),
  open: tableFileText.openOrder,
};

const figure: Convention = {
  flag: '--decimal-mark',
  choices: decimalMarks,
  given: (options) => options.decimalMark,
  readings: numberReadings,
  stored: (cell) => cell.number,
  fallback: assumedMark,
  unreadable: (value) => validationText.notNumber({ value }),
  open: tableFileText.openMark,
};

const amount: Convention = { ...figure, stored: (cell) => cell.rounded ?? cell.number };

const conventions: Readonly<Partial<Record<ColumnKind, Convention>>> = {
  decimal: figure,
  time: { ...figure, readings: timeReadings },
  day,
  month: {
    ...day,
    readings: monthReadings,
    stored: (cell) => cell.day && monthOf(cell.day),
    unreadable: (value) => validationText.notMonth({ value }),
  },
};

export function conventionOf({ kind, measure }: Column): Convention | undefined {
  return measure === 'amount' ? amount : conventions[kind];
}
