import { CsvError, parse } from 'csv-parse/sync';
import { MiB } from '../../../domain/limits.ts';
import { tableFileText } from '../../../i18n/files/tables.ts';
import type { DecodedText } from '../../bytes-to-text.ts';
import { unreadableFile } from '../../unreadable-file.ts';
import { lineAt } from '../decode-text.ts';
import { unguardFormula } from '../formula-guard.ts';
import { type Sheet, type SheetRow, TOP_ROWS } from '../sheet.ts';
import { checkLineLengths, surveyCsv } from './survey-csv.ts';

const separators = [';', '\t', ',', '|'];

/** What the accents of a DOS, Macintosh or mixed file turn into when it is read as Windows-1252. */
const garbledAccent = /\ufffd|[a-z][ŽŠ‡ˆƒ]|[A-Za-z]‚[a-z]|Ã[©¨ª§‰]/;

/** Around a table that was copied from a message or a wiki. */
const codeFence = /^```\w*$/;

interface Split {
  /** None if the text could not be split, unless only its top was asked for. */
  readonly rows: SheetRow[];
  /** The line of the row that could not be split. */
  readonly failedLine?: number;
}

/** `="01000"` is how some exports keep Excel from dropping a leading zero. */
function cellOf(field: string): string {
  const trimmed = field.trim();
  return trimmed.startsWith('="') ? trimmed.replace(/^="([^"]*)"$/, '$1') : unguardFormula(trimmed).trim();
}

interface SplitOptions {
  readonly separator: string;
  readonly strayQuotes: boolean;
  /** How many cells most rows have. */
  readonly width: number;
  readonly mostRows?: number;
}

function split(text: string, { separator, strayQuotes, width, mostRows }: SplitOptions): Split {
  // The parser builds an Error for each row that is not as wide as the first, which triples the time under a title.
  const blankLineZero = `${separator.repeat(width - 1)}\n`;
  const rows: SheetRow[] = [];
  let line = 0;
  let swallowedLine: number | undefined;
  const keep = (fields: string[]): string[] | null => {
    const isBlank =
      fields.every((field) => field.trim() === '') || (fields.length === 1 && codeFence.test(fields.join()));
    if (!isBlank) rows.push({ line, cells: fields.map(cellOf) });
    for (const field of fields) {
      const breaks = lineAt(field, field.length) - 1;
      // A quote that was never meant to open a cell runs on to the next one, and takes the rows between with it.
      if (strayQuotes && breaks > 0 && field.startsWith('"')) swallowedLine ??= line;
      line += breaks;
    }
    line += 1;
    // The parser counts the rows that it is given back, and stops at `to`.
    return isBlank || !mostRows ? null : fields;
  };
  try {
    parse(blankLineZero + text, {
      delimiter: separator,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: strayQuotes,
      ltrim: true,
      rtrim: !strayQuotes,
      to: mostRows ?? -1,
      on_record: keep,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows: mostRows ? rows : [], failedLine: line };
  }
  return { rows, failedLine: swallowedLine };
}

function allRows(text: string, separator: string, width: number): SheetRow[] {
  surveyCsv(text, separator);
  const strict = split(text, { separator, width, strayQuotes: false });
  const { rows, failedLine } = strict.failedLine ? split(text, { separator, width, strayQuotes: true }) : strict;
  if (failedLine) throw unreadableFile(tableFileText.openQuote({ line: failedLine }));
  return rows;
}

function withoutBlankEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ';,|\t \n'.includes(text.charAt(end - 1))) end -= 1;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd === -1 ? text : text.slice(0, lineEnd);
}

function checkText({ text, isUnicode }: DecodedText): void {
  checkLineLengths(text);
  const garbledAt = isUnicode ? -1 : text.search(garbledAccent);
  if (garbledAt !== -1) {
    throw unreadableFile(tableFileText.unknownEncoding({ line: lineAt(text, garbledAt) }));
  }
}

/** The text under each separator that it may have: the one that gives the best header is the right one. */
export function csvSheets(whole: DecodedText): Sheet[] {
  checkText(whole);
  const [declaration = '', declared] = /^"?sep=([^\n"])"?[;,\t ]*(?=\n)/i.exec(whole.text) ?? [];
  const text = withoutBlankEnd(whole.text.slice(declaration.length));
  const start = text.slice(0, MiB / 4);
  const present = separators.filter((separator) => start.includes(separator));
  return (declared ? [declared] : present.length > 0 ? present : [',']).map((separator) => {
    const top = split(start, { separator, width: 1, strayQuotes: true, mostRows: TOP_ROWS }).rows;
    const rows = (): SheetRow[] => allRows(text, separator, top.at(-1)?.cells.length ?? 1);
    return { name: null, separator, top, rows };
  });
}
