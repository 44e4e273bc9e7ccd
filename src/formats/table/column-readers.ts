import { limits } from '../../domain/limits.ts';
import { hasMarkPile } from '../../domain/plain-text.ts';
import { isProblem } from '../../domain/problem.ts';
import { parseFlag } from '../../domain/typed-values.ts';
import { validationText } from '../../i18n/core/validation.ts';
import { tableFileText, tableNoticeText } from '../../i18n/files/tables.ts';
import type { Text } from '../../i18n/text.ts';
import type { Column, ColumnKind, Columns, FileNotice, ReadOptions, Vocabulary } from './columns.ts';
import { conventionOf } from './conventions.ts';
import { mayStartWithYear } from './date-spellings.ts';
import { columnName, type FoundTable } from './find-table.ts';
import { currencyMarks } from './number-spellings.ts';
import { type SettledColumn, type Survey, settleColumn, surveyColumn } from './settle-column.ts';
import { excerpt, type SheetCell, shown } from './sheet.ts';
import { flagIn, meaningIn, unknownWord } from './words.ts';

/** A value, nothing for an empty cell, or the reason for which the cell is refused. */
type Outcome = string | boolean | undefined | Text;

export interface ColumnReader {
  readonly key: string;
  readonly position: number;
  readonly name: string;
  readonly read: (cell: SheetCell | undefined) => Outcome;
  readonly notice: FileNotice | undefined;
}

function readText(cell: SheetCell): string | Text {
  const text = shown(cell);
  return hasMarkPile(text) ? validationText.tooManyMarks({ max: limits.marksPerLetter }) : text.normalize('NFC');
}

function readCode(cell: SheetCell): string | Text {
  const code = shown(cell);
  return /^\d(?:[.,]\d+)?E\+\d+$/i.test(code) ? tableFileText.lostDigits({ value: excerpt(code) }) : readText(cell);
}

function readFlag(cell: SheetCell): boolean | Text {
  try {
    return flagIn(shown(cell)) ?? parseFlag(shown(cell));
  } catch (error) {
    if (isProblem(error)) return error.detail;
    throw error;
  }
}

const plainReaders: Partial<Record<ColumnKind, (cell: SheetCell) => Outcome>> = { code: readCode, flag: readFlag };

function shortYearNotice(table: FoundTable, position: number, { read }: SettledColumn): FileNotice | undefined {
  const row = table.rows.find(({ cells }) => mayStartWithYear(shown(cells[position])));
  if (!row) return undefined;
  const value = shown(row.cells[position]);
  const reading = read(value);
  if (typeof reading !== 'string') return undefined;
  const column = columnName(table, position);
  return {
    code: 'short-year',
    message: tableNoticeText.shortYear({ column, line: row.line, value: excerpt(value), reading }),
  };
}

function wordReader(vocabulary: Vocabulary, options: ReadOptions): (cell: SheetCell) => Outcome {
  const meaningOf = meaningIn(vocabulary, options);
  return (cell) => meaningOf(shown(cell)) ?? unknownWord(vocabulary, shown(cell));
}

/** A VAT of `20%` must not pass for an amount of 20, nor one of `20 €` for a rate. */
function otherMeasure({ kind, measure }: Column, written: string): Text | undefined {
  if (measure === 'rate') {
    const isMoney = /\d/.test(written) && !written.includes('%') && currencyMarks(written).length > 0;
    return isMoney ? tableFileText.notRate({ value: excerpt(written) }) : undefined;
  }
  const isRate = (kind === 'decimal' || kind === 'time') && written.includes('%');
  return isRate ? validationText.notPercentage({ typed: excerpt(written) }) : undefined;
}

interface Present {
  readonly key: string;
  readonly column: Column;
  readonly position: number;
  readonly survey: Survey | undefined;
}

function presentIn(table: FoundTable, columns: Columns): Present[] {
  return Object.entries(columns).flatMap(([key, column]) => {
    const position = table.positions.get(key);
    if (position === undefined) return [];
    const convention = conventionOf(column);
    return [{ key, column, position, survey: convention && surveyColumn(table.rows, position, convention) }];
  });
}

/** How a file that is read in several parts writes its dates and figures. Nothing where there is one part. */
export function surveysAcross(parts: readonly FoundTable[], columns: Columns): Survey[] {
  return parts.length > 1
    ? parts.flatMap((part) => presentIn(part, columns)).flatMap(({ survey }) => survey || [])
    : [];
}

/** A reader for each wanted column that the table has, in the file's order. */
export function columnReaders(table: FoundTable, columns: Columns, options: ReadOptions): ColumnReader[] {
  const present = presentIn(table, columns);
  const surveys = [...present.flatMap(({ survey }) => survey || []), ...(table.wholeFile ?? [])];
  const file = { surveys, options, separator: table.separator };
  return present
    .sort((a, b) => a.position - b.position)
    .map(({ key, column, position, survey }) => {
      const { kind, required, words } = column;
      const name = columnName(table, position);
      const settled = survey ? settleColumn(survey, name, file) : undefined;
      const readFilled =
        settled?.read ?? (kind === 'word' && words ? wordReader(words, options) : plainReaders[kind]) ?? readText;
      const read = (cell: SheetCell | undefined): Outcome => {
        if (!cell) return required ? validationText.required : undefined;
        if (typeof cell === 'object' && cell.failed) return tableFileText.formulaError({ value: excerpt(cell.shown) });
        return otherMeasure(column, shown(cell)) ?? readFilled(cell);
      };
      const isDate = kind === 'day' || kind === 'month';
      const notice = settled?.notice ?? (settled && isDate ? shortYearNotice(table, position, settled) : undefined);
      return { key, position, name, read, notice };
    });
}
