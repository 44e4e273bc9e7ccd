import { fold } from '../../../domain/plain-text.ts';
import { tooLarge } from '../../../domain/problem.ts';
import { fileLimitText } from '../../../i18n/files/limits.ts';
import { statementNoticeText } from '../../../i18n/files/statements.ts';
import type { FileNotice } from '../../table/columns.ts';
import { readsAsDay } from '../../table/date-spellings.ts';
import { fileLimits } from '../../table/file-limits.ts';
import { cellAt, type FoundTable, findTable, repeatsHeader } from '../../table/find-table.ts';
import { headerMatcher } from '../../table/match-headers.ts';
import { directionWords, movementStatus } from '../../table/movement-words.ts';
import { type SheetRow, shown } from '../../table/sheet.ts';
import { withoutTotals } from '../../table/total-rows.ts';
import { meaningIn } from '../../table/words.ts';
import { notBookedNotices } from '../statement.ts';
import { amountKeys, bankColumns, missingKeys } from './columns.ts';
import { type Heading, headingsUnder, isUpcomingUnder } from './headings.ts';
import { withMadeOn } from './made-on.ts';
import type { Pass } from './recognise.ts';

const SEQUELS_KEPT = 50;

const summaryWord = /^(solde|balance|total|totaux|sous-total|subtotal|(ancien|nouveau) solde|\w+ balance)\b/;

/** Narrower, for a row that has a date: `SOLDE FACTURE 12` and `TOTAL STATION` are payments. */
const balanceLabel = new RegExp(
  `^(${[
    '(ancien|nouveau) solde( crediteur| debiteur)?',
    "solde (initial|final|precedent|anterieur|reporte|a nouveau|comptable|d'ouverture|de cloture|de depart|crediteur|debiteur)",
    'solde (en |de |au )?(debut|fin) (de |du )?(la )?(periode|mois|journee|releve)',
    'solde(?= au )|balance(?= (as|at|on) )',
    'report (a nouveau|d[eu] solde)',
    '(opening|closing|beginning|starting|ending|previous|new|final) balance',
    '(balance )?((brought|carried) forward|[bc]/f(wd)?)|balance forward',
  ].join('|')})( (au|as of|as at|at|on) [0-9/.-]+)?( ?:)?$`,
);

/** A payer may also write no more than this. */
const bareBalance = /^(solde|balance|report)( ?:)?$/;

/** What a movement's own row does not say. */
export interface Surroundings {
  readonly heading: Heading;
  /** The text of the rows that go on with it. */
  readonly sequel: string[];
}

export interface MovementRows {
  /** One for each header that the file has. */
  readonly tables: readonly FoundTable[];
  readonly byLine: ReadonlyMap<number, Surroundings>;
  readonly first: Heading;
  readonly notices: readonly FileNotice[];
}

function hasAmount(table: FoundTable, row: SheetRow): boolean {
  return amountKeys.some((key) => cellAt(table, row, key));
}

function saysSummary({ cells }: SheetRow): boolean {
  return cells.some((cell) => summaryWord.test(fold(shown(cell))));
}

function isLabelledPayment(label: string): boolean {
  return /^(total|solde) (?!(au|des?|du|general|en)\b)\p{L}/u.test(fold(label));
}

function isRemark(table: FoundTable, row: SheetRow): boolean {
  const label = cellAt(table, row, 'label');
  if (balanceLabel.test(fold(label))) return true;
  if (bareBalance.test(fold(label)) && cellAt(table, row, 'counterparty') === '') return true;
  const isFigured = hasAmount(table, row);
  if (isFigured && !saysSummary(row)) return false;
  const date = cellAt(table, row, 'date');
  if (readsAsDay(date)) return !isFigured && saysSummary(row);
  // A mistyped date is an error to report, even on a payment to Total.
  return !/^\d/.test(date) && (date !== '' || !isFigured || !isLabelledPayment(label));
}

/** Some banks go on with a label in the rows below, which have no date and no amount. */
function sequelIn(table: FoundTable, row: SheetRow): string {
  if (cellAt(table, row, 'date') !== '' || hasAmount(table, row) || saysSummary(row)) return '';
  return (['label', 'details', 'counterparty', 'reference'] as const)
    .map((key) => cellAt(table, row, key))
    .join(' ')
    .trim();
}

/** Answers the table that a row starts, if it is a header. A header that comes again goes on with its table. */
function headerReader(first: FoundTable, { options }: Pass): (row: SheetRow) => FoundTable | undefined {
  const { match } = headerMatcher(bankColumns, options.map);
  const tables = [first];
  return (row) => {
    if (row.cells.length < 2 || row.cells.some((cell) => /^[-+]?\d/.test(shown(cell)))) return undefined;
    const known = tables.find((table) => repeatsHeader(table, row));
    if (known) return known;
    const { positions, recognised, unmet } = match(row.cells.map(shown));
    if (recognised < 2 || unmet.length > 0 || missingKeys(positions).length > 0) return undefined;
    if (tables.length >= fileLimits.sheets) throw tooLarge(fileLimitText.headers({ max: fileLimits.sheets }));
    const sheet = { name: null, separator: first.separator, top: [row], rows: () => [] };
    tables.push(findTable([sheet], bankColumns, options.map, missingKeys));
    return tables.at(-1);
  };
}

function noticesOf(unbooked: number, remarks: readonly number[]): FileNotice[] {
  const [line] = remarks;
  return [
    ...notBookedNotices(unbooked),
    ...(line
      ? [{ code: 'not-movements', message: statementNoticeText.notMovements({ count: remarks.length, line }) }]
      : []),
  ];
}

/** Sorts the movements from the titles, balances and pending payments that banks mix in with them. */
export function movementRows(pass: Pass): MovementRows {
  const { sheets, options, side } = pass;
  const top = findTable(sheets, bankColumns, options.map, missingKeys);
  const headerIn = headerReader(top, pass);
  const { first, after } = headingsUnder(top.titleRows, pass.account);
  const statusOf = meaningIn(movementStatus.words, options);
  const directionOf = meaningIn(directionWords, options);
  const rowsOf = new Map<FoundTable, SheetRow[]>([[top, []]]);
  const byLine = new Map<number, Surroundings>();
  const remarks: number[] = [];
  let [table, heading, titles, unbooked] = [top, first, [] as SheetRow[], 0];
  let sequel: string[] | undefined;
  let isUpcoming = top.titleRows.slice(-1).some(isUpcomingUnder);
  for (const row of top.rows) {
    const started = headerIn(row);
    const announced = isUpcomingUnder(row);
    const endsUpcoming = isUpcoming && announced === false;
    if (announced || endsUpcoming) [isUpcoming, sequel] = [!endsUpcoming, undefined];
    const goesOn = sequel && !started ? sequelIn(table, row) : '';
    if (started) {
      if (!rowsOf.has(started)) rowsOf.set(started, []);
      table = started;
    } else if (goesOn) {
      if (sequel && sequel.length < SEQUELS_KEPT) sequel.push(goesOn);
    } else if (side && (directionOf(cellAt(table, row, 'direction')) ?? 'debit') !== side) sequel = [];
    else if (statusOf(cellAt(table, row, 'status')) === 'ignored') [unbooked, sequel] = [unbooked + 1, []];
    else if (isRemark(table, row)) {
      remarks.push(row.line);
      titles.push(row);
      sequel = undefined;
    } else if (isUpcoming) [unbooked, sequel] = [unbooked + 1, []];
    else {
      if (titles.length > 0) [heading, titles] = [after(titles, heading), []];
      sequel = [];
      byLine.set(row.line, { heading, sequel });
      rowsOf.get(table)?.push(row);
    }
  }
  const tables = [...rowsOf].map(([found, rows]) => withoutTotals(withMadeOn({ ...found, rows }), bankColumns));
  return { tables, byLine, first, notices: noticesOf(unbooked, remarks) };
}
