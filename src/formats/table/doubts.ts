import { fold } from '../../domain/plain-text.ts';
import { invalid } from '../../domain/problem.ts';
import { tableFileText } from '../../i18n/files/tables.ts';
import { joined, type Text } from '../../i18n/text.ts';
import { CURRENCY_WORDS } from '../currency-words.ts';
import type { Column, Columns, ReadOptions } from './columns.ts';
import { columnName, type FoundTable } from './find-table.ts';
import { currencyIn } from './header-names.ts';
import { currencyCode } from './implied-units.ts';
import { numberReadings } from './number-spellings.ts';
import { excerpt, shown } from './sheet.ts';
import { meaningIn } from './words.ts';

/** Whether a cell would change the result if it were read. Undefined if it cannot belong to such a column. */
type Test = (written: string) => boolean | undefined;

interface Doubt {
  /** The column that it could be. */
  readonly key?: string;
  readonly test: Test;
}

const currencyWord = new RegExp(String.raw`^(?:${CURRENCY_WORDS}|\p{Sc})$`, 'iu');
/** A currency that a payment was first made in, or the state of something else than the row. */
const aboutAnother = /orig|foreign|etrang|local|change|justif|receipt|approv|approb|export|categor|mail|relance/;

const isFigure: Test = (written) => {
  const [point, comma] = numberReadings(written);
  return point === undefined && comma === undefined ? undefined : (point ?? comma) !== '0';
};

const isYes: Test = (written) => /^(x|1|y|yes|o|oui|true|vrai)$/i.test(written);

function wordDoubts(key: string, { words, usual }: Column, header: string, options: ReadOptions): Doubt[] {
  if (!words || !usual) return [];
  const meaningOf = meaningIn(words, options);
  const test: Test = (written) => {
    // Any other sign alone could be a code, or stand for nothing.
    const meaning = /^(?:[dc]$|..)/i.test(written) ? meaningOf(written) : undefined;
    return meaning === undefined ? undefined : meaning !== usual;
  };
  return [{ key, test }, ...(test(header) ? [{ test: isYes }] : [])];
}

function currencyDoubts(table: FoundTable, columns: Columns, { currencies = [] }: ReadOptions): Doubt[] {
  const amounts = [...table.positions].filter(([key]) => columns[key]?.measure);
  if (!currencies[0] || amounts.some(([, position]) => currencyIn(table.headers[position] ?? ''))) return [];
  const test: Test = (written) =>
    currencyWord.test(written) ? currencyCode(written, currencies) !== currencies[0]?.code : undefined;
  return [{ key: 'currency', test }];
}

function doubtsOf(header: string, table: FoundTable, columns: Columns, options: ReadOptions): Doubt[] {
  const words = fold(excerpt(header));
  return Object.entries(columns).flatMap(([key, column]): Doubt[] => {
    const isFree = !table.positions.has(key);
    if (isFree && column.mayBe?.test(words)) return [{ key, test: isFigure }];
    if (column.alteredBy?.test(words)) return [{ test: isFigure }];
    if (!isFree || aboutAnother.test(words)) return [];
    return key === 'currency' ? currencyDoubts(table, columns, options) : wordDoubts(key, column, header, options);
  });
}

/** The first row that matters, in a column whose cells all pass for what is doubted. */
function witnessOf({ rows }: FoundTable, position: number, test: Test): { line: number; value: string } | undefined {
  let witness: { line: number; value: string } | undefined;
  for (const { line, cells } of rows) {
    const written = shown(cells[position]);
    const matters = written === '' ? false : test(written);
    if (matters === undefined && test !== isFigure) return undefined;
    if (matters) witness ??= { line, value: excerpt(written) };
  }
  return witness;
}

function doubtAbout(position: number, table: FoundTable, columns: Columns, options: ReadOptions): Text[] {
  const column = columnName(table, position);
  const raised = doubtsOf(table.headers[position] ?? '', table, columns, options).flatMap(({ key, test }) => {
    const witness = witnessOf(table, position, test);
    return witness ? [{ key, witness }] : [];
  });
  if (!raised[0]) return [];
  const values = { column, ...raised[0].witness };
  const flags = raised.flatMap(({ key }) => (key ? `--map "${column}=${key}"` : [])).join(' | ');
  return [flags ? tableFileText.doubtfulColumn({ ...values, flags }) : tableFileText.unreadableColumn(values)];
}

/** Refuses a file with a column that nothing reads, and that could change an amount or whether a row counts. */
export function checkUnreadColumns(table: FoundTable, columns: Columns, options: ReadOptions): void {
  const settled = new Set([...table.positions.values(), ...table.mapped]);
  const width = Math.max(table.headers.length, table.rows[0]?.cells.length ?? 0);
  const unread = Array.from({ length: width }, (_, position) => position).filter((at) => !settled.has(at));
  const doubts = unread.flatMap((position) => doubtAbout(position, table, columns, options));
  if (doubts.length > 0) throw invalid(joined(doubts, '\n'), 'doubtful-columns');
}
