import { tableFileText, tableNoticeText } from '../../i18n/files/tables.ts';
import type { Text } from '../../i18n/text.ts';
import type { FileNotice, ReadOptions } from './columns.ts';
import type { Assumption, Convention, Readings, Side } from './conventions.ts';
import { excerpt, type SheetCell, type SheetRow, shown } from './sheet.ts';

interface Witness {
  readonly line: number;
  readonly written: string;
}

/** What a column's own cells say about how it is written. */
export interface Survey {
  readonly convention: Convention;
  readonly readings: ReadonlyMap<string, Readings>;
  /** The way that most of the cells which can be read only one way are written, and the first such cell. */
  readonly proof: (Witness & { readonly side: Side }) | undefined;
  /** The first cell that means two different things. */
  readonly doubt: Witness | undefined;
}

export interface SettledColumn {
  /** A cell's value, or why it has none. */
  readonly read: (cell: SheetCell) => string | Text;
  readonly notice?: FileNotice | undefined;
}

export function surveyColumn(rows: readonly SheetRow[], position: number, convention: Convention): Survey {
  const readings = new Map<string, Readings>();
  const proofs: [Witness[], Witness[]] = [[], []];
  let doubt: Witness | undefined;
  for (const { line, cells } of rows) {
    const cell = cells[position];
    if (!cell || (typeof cell === 'object' && convention.stored(cell) !== undefined)) continue;
    const written = shown(cell);
    if (readings.has(written)) continue;
    const [first, second] = convention.readings(written);
    readings.set(written, [first, second]);
    if (first === second) continue;
    if (first !== undefined && second !== undefined) doubt ??= { line, written };
    else proofs[first === undefined ? 1 : 0].push({ line, written });
  }
  const side = proofs[1].length > proofs[0].length ? 1 : 0;
  const [witness] = proofs[side];
  return { convention, readings, proof: witness && { ...witness, side }, doubt };
}

function assumptionFor(survey: Survey, written: string, file: FileContext): Assumption | undefined {
  const { flag, fallback } = survey.convention;
  const sides = new Set(
    file.surveys.flatMap(({ convention, proof }) => (proof && convention.flag === flag ? [proof.side] : [])),
  );
  const [side] = sides;
  if (side === undefined) return fallback(written, file.options, file.separator);
  return sides.size === 1 ? { side, reason: tableNoticeText.likeOtherColumns } : undefined;
}

function readerFor(
  { convention, readings, proof }: Survey,
  side: Side | undefined,
  given?: string,
): SettledColumn['read'] {
  return (cell) => {
    const stored = typeof cell === 'object' ? convention.stored(cell) : undefined;
    if (stored !== undefined) return stored;
    const [first, second] = readings.get(shown(cell)) ?? [];
    const reading = first === second || side === 0 ? first : side === 1 ? second : undefined;
    if (reading !== undefined) return reading;
    const value = excerpt(shown(cell));
    if (first !== undefined && second !== undefined) return convention.open({ value, first, second });
    if (first === second) return convention.unreadable(value);
    if (proof && !given) return tableFileText.unlikeColumn({ value, model: excerpt(proof.written), line: proof.line });
    return tableFileText.unlikeFlag({ value, flag: `${convention.flag} ${given}` });
  };
}

export interface FileContext {
  readonly surveys: readonly Survey[];
  readonly options: ReadOptions;
  readonly separator: string | null;
}

/** Decides how a column is written: by the flag, else by its own cells, else by an assumption that is said aloud. */
export function settleColumn(survey: Survey, column: string, file: FileContext): SettledColumn {
  const { convention, proof, doubt } = survey;
  const given = convention.given(file.options);
  if (given) return { read: readerFor(survey, given === convention.choices[0] ? 0 : 1, given) };
  const assumption = !proof && doubt && assumptionFor(survey, doubt.written, file);
  if (!assumption) return { read: readerFor(survey, proof?.side) };
  const { side, reason } = assumption;
  const message = tableNoticeText.assumed({
    column,
    line: doubt.line,
    value: excerpt(doubt.written),
    reading: survey.readings.get(doubt.written)?.[side] ?? '',
    reason,
    flag: `${convention.flag} ${convention.choices[side === 0 ? 1 : 0]}`,
  });
  return { read: readerFor(survey, side), notice: { code: `assumed${convention.flag.slice(1)}`, message } };
}
