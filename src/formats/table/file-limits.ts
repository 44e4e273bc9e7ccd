import { limits, MiB } from '../../domain/limits.ts';
import { tooLarge } from '../../domain/problem.ts';
import { fileLimitText } from '../../i18n/files/limits.ts';

/** The largest file that they allow is imported within a heap of 512 MB. */
export const fileLimits = {
  /** Under the header, and not blank. Also the movements, and the statements, of a bank's file. */
  rows: 100_000,
  /** Blank ones included. As many as a spreadsheet holds: Excel sometimes saves them all. */
  lines: 1_048_576,
  lineCharacters: MiB,
  columns: 1000,
  /** Each row counts up to its last cell that holds something. The widest of our exports has 22 columns. */
  cells: 2_500_000,
  /** The texts that a workbook stores once, and that its cells refer to. */
  strings: 1_500_000,
  /** As many as Excel takes. */
  cellCharacters: 32_767,
  /** A workbook stores a repeated text once, so a small one can hold far more than the largest CSV. */
  textBytes: 32 * MiB,
  sheets: 250,
  /** The files in a workbook's archive. */
  parts: 10_000,
  /** The statements in a bank's archive, which may hold a file a day. */
  zipped: 1000,
  unpackedBytes: 200 * MiB,
  stylesBytes: 16 * MiB,
  /** Of a workbook's list of sheets, and of each list of its parts. These are parsed before the survey. */
  listBytes: MiB / 4,
  xmlDepth: 64,
} as const;

export function checkFileSize(bytes: Uint8Array): void {
  if (bytes.length > limits.uploadBytes) throw tooLarge(fileLimitText.bytes({ megabytes: limits.uploadBytes / MiB }));
}

/** How often `pattern`, which is global, is found. It stops looking at `most`. */
export function countUpTo(most: number, pattern: RegExp, text: string): number {
  let count = 0;
  for (pattern.lastIndex = 0; count < most && pattern.test(text); ) count += 1;
  return count;
}

export function checkLineCount(text: string, lineEnd: RegExp): void {
  const max = fileLimits.lines;
  if (countUpTo(max + 1, lineEnd, text) > max) throw tooLarge(fileLimitText.lines({ max }));
}

export function checkColumnCount(count: number): void {
  if (count > fileLimits.columns) throw tooLarge(fileLimitText.columns({ max: fileLimits.columns }));
}

export function checkStringCount(count: number): void {
  if (count > fileLimits.strings) throw tooLarge(fileLimitText.strings({ max: fileLimits.strings }));
}

export function checkCellLength(characters: number): void {
  if (characters > fileLimits.cellCharacters) throw tooLarge(fileLimitText.cell({ max: fileLimits.cellCharacters }));
}

/**
 * Counts what a file holds, and refuses it at the first limit that it passes. Parsing as far as a limit takes seconds,
 * so a quick survey counts first. A workbook's parser counts again, since XML can be written to mislead the survey.
 */
export class Tally {
  #rows = 0;
  #cells = 0;
  #text = 0;

  startSheet(): void {
    this.#rows = 0;
  }

  /** A row that is not blank. */
  addRow(cells: number): void {
    this.#rows += 1;
    if (this.#rows > fileLimits.rows + 1) throw tooLarge(fileLimitText.rows({ max: fileLimits.rows }));
    checkColumnCount(cells);
    this.#cells += cells;
    if (this.#cells > fileLimits.cells) throw tooLarge(fileLimitText.cells({ max: fileLimits.cells }));
  }

  addText(length: number): void {
    this.#text += length;
    if (this.#text > fileLimits.textBytes)
      throw tooLarge(fileLimitText.text({ megabytes: fileLimits.textBytes / MiB }));
  }
}
