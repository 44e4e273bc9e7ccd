import { invalid, type Problem } from '../../domain/problem.ts';
import { tableFileText } from '../../i18n/files/tables.ts';
import { joined, type Text } from '../../i18n/text.ts';
import type { FileNotice } from './columns.ts';

const ERRORS_LISTED = 1000;

export interface CellError {
  readonly line: number;
  /** The header as the file spells it, or a position such as `#7`. */
  readonly column: string;
  readonly reason: Text;
}

/** The refusal of a whole file, with a line for each bad cell. */
export function badCells(errors: readonly CellError[], notices: readonly FileNotice[] = []): Problem {
  const listed = errors.toSorted((a, b) => a.line - b.line).slice(0, ERRORS_LISTED);
  const heading = errors.length > listed.length ? tableFileText.manyBadCells : tableFileText.badCells;
  // Someone who looks for a bad row must know that it may be hidden.
  const hidden = notices.flatMap(({ code, message }) => (code === 'hidden-rows' ? message : []));
  return invalid(
    joined([heading({ count: listed.length }), ...listed.map(tableFileText.cell), ...hidden], '\n'),
    'bad-cells',
  );
}

/** Refuses the file once it has more errors than a refusal lists: finding the others would tell nobody anything. */
export function stopAtManyErrors(errors: readonly CellError[]): void {
  if (errors.length > ERRORS_LISTED) throw badCells(errors);
}
