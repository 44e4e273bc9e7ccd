import { tooLarge } from '../../domain/problem.ts';
import { fileLimitText } from '../../i18n/files/limits.ts';
import { countUpTo, fileLimits } from '../table/file-limits.ts';

const max = fileLimits.rows;

export function checkCounts(counts: { readonly movements: number; readonly statements: number }): void {
  if (counts.movements > max) throw tooLarge(fileLimitText.movements({ max }));
  if (counts.statements > max) throw tooLarge(fileLimitText.statements({ max }));
}

/** Refuses a file that has too many of either, by searching for what starts each, before any is read. */
export function checkMarks(text: string, marks: { readonly movement: RegExp; readonly statement: RegExp }): void {
  checkCounts({
    movements: countUpTo(max + 1, marks.movement, text),
    statements: countUpTo(max + 1, marks.statement, text),
  });
}

/** No more of a field is kept than a line of text, so the rest of a very long one is not worked on. */
export function startOf(field: string): string {
  return field.slice(0, fileLimits.cellCharacters);
}
