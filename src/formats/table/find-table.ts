import { fold } from '../../domain/plain-text.ts';
import { invalid } from '../../domain/problem.ts';
import { mismatchText, tableFileText, tableNoticeText } from '../../i18n/files/tables.ts';
import type { Text } from '../../i18n/text.ts';
import type { Columns, FileNotice, ReadOptions } from './columns.ts';
import { mismatchOf, type Sign, signOf } from './header-names.ts';
import { type HeaderMatch, headerMatcher } from './match-headers.ts';
import type { Survey } from './settle-column.ts';
import { excerpt, type Sheet, type SheetRow, shown } from './sheet.ts';

const NAMES_QUOTED = 30;

/** The rows under a header, with the place of each wanted column. No cell has been interpreted yet. */
export interface FoundTable {
  readonly separator: string | null;
  readonly titleRows: readonly SheetRow[];
  /** Empty in a file that has none. */
  readonly headers: readonly string[];
  readonly positions: ReadonlyMap<string, number>;
  /** The places that `--map` named, of which nothing is guessed or doubted. */
  readonly mapped: ReadonlySet<number>;
  readonly rows: readonly SheetRow[];
  readonly notices: readonly FileNotice[];
  /** Set where it is one part of a file, whose other parts may show how dates and figures are written. */
  readonly wholeFile?: readonly Survey[];
}

/** The keys that a row lacks to be the header. */
export type MissingKeys = (positions: ReadonlyMap<string, number>) => string[];

interface Candidate extends HeaderMatch {
  readonly sheet: Sheet;
  readonly line: number;
  readonly headers: readonly string[];
  readonly missing: readonly string[];
}

function quoted(names: readonly string[]): string {
  return names.filter(Boolean).slice(0, NAMES_QUOTED).map(excerpt).join(', ');
}

/** Best first. Where no name is known the widest row is the likeliest header, and the one to show the person. */
function byLikelihood(a: Candidate, b: Candidate): number {
  return (
    a.missing.length - b.missing.length ||
    b.recognised - a.recognised ||
    (a.recognised === 0 || a.sheet.separator !== b.sheet.separator ? b.headers.length - a.headers.length : 0)
  );
}

/** `--map` would take such a header's figures as they are, so it is not advised. */
function mismatchIn({ headers, missing }: Candidate, columns: Columns): Text | undefined {
  for (const [key, column] of Object.entries(columns).filter(([one]) => missing.includes(one)))
    for (const header of headers) {
      const mismatch = mismatchOf(header, column);
      if (!mismatch) continue;
      const reason = mismatchText[mismatch]({ header: excerpt(header), key });
      return tableFileText.needsConverting({ missing: missing.join(', '), reason, key });
    }
  return undefined;
}

function checkHeader(candidate: Candidate, rows: readonly SheetRow[], columns: Columns): void {
  const { line, headers, missing, unmet, rivals, positions } = candidate;
  const [mapping] = unmet;
  if (mapping) {
    const header = excerpt(mapping.header);
    throw invalid(tableFileText.unknownHeader({ header, line, headers: quoted(headers) }), 'bad-map');
  }
  if (missing[0]) {
    const values = { missing: missing.join(', '), key: missing[0], line, headers: quoted(headers) };
    throw invalid(mismatchIn(candidate, columns) ?? tableFileText.missingColumns(values), 'missing-columns');
  }
  for (const { key, position } of rivals) {
    const taken = positions.get(key) ?? 0;
    const differs = ({ cells }: SheetRow): boolean =>
      shown(cells[position]) !== '' && shown(cells[position]) !== shown(cells[taken]);
    if (!rows.some((row) => row.line > line && differs(row))) continue;
    const [header, other] = [excerpt(headers[taken] ?? ''), excerpt(headers[position] ?? '')];
    const values = { first: taken + 1, second: position + 1, header, other, key };
    const isRepeated = fold(header) === fold(other);
    throw invalid(isRepeated ? tableFileText.repeatedHeader(values) : tableFileText.rivalHeaders(values), 'bad-header');
  }
}

function noticesOf(chosen: Sheet, sheets: readonly Sheet[], hasHeader: boolean): FileNotice[] {
  const notices: FileNotice[] = hasHeader ? [] : [{ code: 'no-header', message: tableNoticeText.noHeader }];
  const others = quoted(sheets.map((sheet) => (sheet !== chosen && sheet.top.length > 0 && sheet.name) || ''));
  if (others) {
    const message = tableNoticeText.otherSheets({ sheet: excerpt(chosen.name ?? ''), others });
    notices.push({ code: 'other-sheets', message });
  }
  return notices;
}

/** What the first figures under a header all say that they are. */
function signsUnder({ sheet, line, headers }: Candidate): Sign[] {
  const rows = sheet.top.filter((row) => row.line > line);
  return headers.map((_, position) => {
    const figures = rows.map(({ cells }) => cells[position]).filter((cell) => /[1-9]/.test(shown(cell)));
    const [sign = '', other] = new Set(
      figures.map((cell) => (typeof cell === 'object' && cell.currency ? '€' : signOf(shown(cell)))),
    );
    return other === undefined ? sign : '';
  });
}

/** Finds the sheet or the separator, and the row, that name the most columns. */
export function findTable(
  sheets: readonly Sheet[],
  columns: Columns,
  map: ReadOptions['map'],
  missingKeys: MissingKeys,
): FoundTable {
  const { mappings, match } = headerMatcher(columns, map);
  const candidates = sheets.flatMap((sheet) =>
    sheet.top.map(({ line, cells }): Candidate => {
      const headers = cells.map(shown);
      const found = match(headers);
      return { ...found, sheet, line, headers, missing: missingKeys(found.positions) };
    }),
  );
  const [likeliest] = candidates.sort(byLikelihood);
  // Split first: a quote left open above the header is the cause to name, not the header that it hides.
  const rows = (likeliest?.sheet ?? sheets[0])?.rows() ?? [];
  if (!likeliest) throw invalid(tableFileText.empty, 'empty-file');
  const found = match(likeliest.headers, signsUnder(likeliest));
  const best = { ...likeliest, ...found, missing: missingKeys(found.positions) };
  checkHeader(best, rows, columns);
  const hasHeader = best.recognised > 0 || mappings.length === 0;
  const headerLine = hasHeader ? best.line : -1;
  return {
    separator: best.sheet.separator,
    titleRows: best.sheet.top.filter((row) => row.line < headerLine),
    headers: hasHeader ? best.headers : [],
    positions: best.positions,
    mapped: best.mapped,
    rows: rows.filter((row) => row.line > headerLine),
    notices: noticesOf(best.sheet, sheets, hasHeader),
  };
}

/** How messages name the column at `position`. */
export function columnName(table: FoundTable, position: number): string {
  return excerpt(table.headers[position] ?? '') || `#${position + 1}`;
}

export function cellAt(table: FoundTable, row: SheetRow, key: string): string {
  return shown(row.cells[table.positions.get(key) ?? -1]);
}

export function repeatsHeader({ headers, positions }: FoundTable, { cells }: SheetRow): boolean {
  return headers.length > 0 && positions.size > 1 && headers.every((header, index) => header === shown(cells[index]));
}
