import { groupBy } from '../../domain/group-by.ts';
import { fold } from '../../domain/plain-text.ts';
import { invalid } from '../../domain/problem.ts';
import { tableFileText } from '../../i18n/files/tables.ts';
import { joined, type Text } from '../../i18n/text.ts';
import { CURRENCY_WORDS } from '../currency-words.ts';
import type { Column, ColumnKind, Columns, ReadOptions } from './columns.ts';
import { readsAsDay } from './date-spellings.ts';
import { columnName, type FoundTable } from './find-table.ts';
import { currencyIn } from './header-names.ts';
import { currencyCode } from './implied-units.ts';
import { anyFigure } from './number-spellings.ts';
import { excerpt, shown } from './sheet.ts';
import { flagIn, meaningIn } from './words.ts';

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
  const figure = anyFigure(written);
  return figure === undefined ? undefined : figure !== '0';
};

const isYes: Test = (written) => flagIn(written) === true;

const holdsDate: Test = (written) =>
  readsAsDay(written) || /(^|\s)\d\d?[/.-]\d\d?[/.-]\d{2,4}\b|\b\d{4}-\d\d-\d\d\b/.test(written);

/** A date or a tick matters wherever it is in its column, as a figure does. */
const testsByKind: Partial<Record<ColumnKind, Test>> = { day: holdsDate, flag: isYes };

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
    const isSpared = column.sparedBy?.some((other) => table.positions.has(other));
    if (isFree && !isSpared && column.mayBe?.test(words)) return [{ key, test: testsByKind[column.kind] ?? isFigure }];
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

interface Raised {
  readonly column: string;
  readonly line: number;
  readonly value: string;
  /** The columns that it could be. */
  readonly keys: readonly string[];
}

function doubtAbout(position: number, table: FoundTable, columns: Columns, options: ReadOptions): Raised[] {
  const raised = doubtsOf(table.headers[position] ?? '', table, columns, options).flatMap(({ key, test }) => {
    const witness = witnessOf(table, position, test);
    return witness ? [{ key, witness }] : [];
  });
  const keys = raised.flatMap(({ key }) => key ?? []);
  return raised[0] ? [{ column: columnName(table, position), ...raised[0].witness, keys }] : [];
}

function adviceOn({ keys, ...values }: Raised, columns: Columns): Text {
  const [key] = keys;
  if (key === undefined) return tableFileText.unreadableColumn(values);
  if (columns[key]?.kind === 'day' && !readsAsDay(values.value)) return tableFileText.dateInWords({ ...values, key });
  const flags = keys.map((one) => `--map "${values.column}=${one}"`).join(' | ');
  return tableFileText.doubtfulColumn({ ...values, flags });
}

/** `--map` takes one column for an amount, so it is no answer to a VAT that is spread over two. */
function adviceOnAll(doubts: readonly Raised[], columns: Columns): Text[] {
  const amountOf = ({ keys, column }: Raised): string =>
    keys.find((key) => columns[key]?.measure === 'amount') ?? `#${column}`;
  return [...groupBy(doubts, amountOf)].map(([key, alike]) => {
    if (alike.length === 1) return adviceOn(alike[0], columns);
    const headers = alike.map(({ column }) => column);
    const flags = headers.map((header) => `--map "${header}="`).join(' ');
    return tableFileText.splitColumn({ headers: headers.join(', '), key, flags });
  });
}

/** Refuses a file with a column that nothing reads, and that could change an amount or whether a row counts. */
export function checkUnreadColumns(table: FoundTable, columns: Columns, options: ReadOptions): void {
  const settled = new Set([...table.positions.values(), ...table.mapped]);
  const width = Math.max(table.headers.length, table.rows[0]?.cells.length ?? 0);
  const unread = Array.from({ length: width }, (_, position) => position).filter((at) => !settled.has(at));
  const doubts = unread.flatMap((position) => doubtAbout(position, table, columns, options));
  if (doubts.length > 0) throw invalid(joined(adviceOnAll(doubts, columns), '\n'), 'doubtful-columns');
}
