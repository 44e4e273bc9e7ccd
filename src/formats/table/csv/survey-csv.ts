import { tooLarge } from '../../../domain/problem.ts';
import { fileLimitText } from '../../../i18n/files/limits.ts';
import { lineAt } from '../decode-text.ts';
import { fileLimits, Tally } from '../file-limits.ts';
import { measureFields } from './measure-csv.ts';

export function checkLineLengths(text: string): void {
  const max = fileLimits.lineCharacters;
  for (let start = 0; text.length - start > max; ) {
    const next = text.lastIndexOf('\n', start + max) + 1;
    if (next <= start) throw tooLarge(fileLimitText.line({ line: lineAt(text, start), max }));
    start = next;
  }
}

/** Refuses a text that is past a limit, in one pass that keeps nothing. */
export function surveyCsv(text: string, separator: string): void {
  const tally = new Tally();
  const max = fileLimits.cellCharacters;
  let column = 0;
  let width = 0;
  measureFields(text, separator, (start, end, endsRow) => {
    if (end - start > max && text.slice(start, end).replaceAll('""', '"').length > max)
      throw tooLarge(fileLimitText.cellAtLine({ line: lineAt(text, start), max }));
    column += 1;
    if (end > start) width = column;
    if (!endsRow) return;
    if (width > 0) tally.addRow(width);
    column = 0;
    width = 0;
  });
}
