import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: styles are escape sequences.
const styles = /\x1b\[[\d;]*m/g;
const styleOrText = /(\x1b\[[\d;]*m)/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: styles are escape sequences.

/** Latin, Greek and Cyrillic letters, punctuation, plain arrows and box drawing: one column each, with no look-up. */
const narrow =
  /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u0370-\u0482\u2010-\u2027\u202f-\u203a€←-↓⇧⌫⏎\u2500-\u25a9\u25ac-\u25b5\u25b7-\u25bf○●◦★☆✓✗]*$/;

export function unstyled(line: string): string {
  return line.replace(styles, '');
}

/** In columns of the terminal. Styles take none. */
export function widthOf(line: string): number {
  const words = unstyled(line);
  return narrow.test(words) ? words.length : stringWidth(words);
}

/** What a reader sees as single characters. */
export function graphemes(words: string): string[] {
  if (narrow.test(words)) return words.split('');
  return Array.from(new Intl.Segmenter().segment(words), ({ segment }) => segment);
}

function mapText(line: string, change: (words: string) => string): string {
  return line
    .split(styleOrText)
    .map((part, index) => (index % 2 === 1 ? part : change(part)))
    .join('');
}

/** Ends in `…` where it is too long. Styles are kept. */
export function cut(line: string, width: number): string {
  if (widthOf(line) <= width) return line;
  if (width <= 0) return '';
  let room = width - 1;
  const shorten = (words: string): string => {
    let kept = '';
    for (const character of graphemes(words)) {
      if (room < 0) break;
      room -= widthOf(character);
      kept += room < 0 ? '…' : character;
    }
    return kept;
  };
  return mapText(line, shorten);
}

/** What lies from column `start` up to `end`, with every style. Half of a wide character becomes a space. */
export function columnsOf(line: string, start: number, end: number): string {
  let column = 0;
  const keep = (piece: string): string => {
    const [from, width] = [column, widthOf(piece)];
    column += width;
    if (narrow.test(piece)) return piece.slice(Math.max(start - from, 0), Math.max(end - from, 0));
    if (from >= start && column <= end) return piece;
    return ' '.repeat(Math.max(Math.min(column, end) - Math.max(from, start), 0));
  };
  return mapText(line, (words) => (narrow.test(words) ? keep(words) : graphemes(words).map(keep).join('')));
}

/** Cut or padded to exactly `width`. */
export function fit(line: string, width: number, align: 'left' | 'right' = 'left'): string {
  const shown = cut(line, width);
  const padding = ' '.repeat(Math.max(width - widthOf(shown), 0));
  return align === 'left' ? shown + padding : padding + shown;
}

/** One at each end of the line. The left one gives way. */
export function spread(left: string, right: string, width: number): string {
  return right === '' ? cut(left, width) : `${fit(left, width - widthOf(right) - 1)} ${right}`;
}

export function wrap(words: string, width: number): string[] {
  return words
    .replaceAll('\t', '  ')
    .split('\n')
    .flatMap((line) =>
      widthOf(line) <= width ? line : wrapAnsi(line, Math.max(width, 1), { hard: true }).split('\n'),
    );
}

/** Blocks of lines next to each other, each `width` wide. */
export function sideBySide(blocks: readonly (readonly string[])[], width: number, gap = '  '): string[] {
  const height = Math.max(0, ...blocks.map((block) => block.length));
  return Array.from({ length: height }, (_, row) => blocks.map((block) => fit(block[row] ?? '', width)).join(gap));
}

/** Which of the parts of a line holds that column, or -1. */
export function partAt(parts: readonly string[], column: number, gap = 0): number {
  let start = 0;
  return parts.findIndex((part) => {
    const from = start;
    start += widthOf(part) + gap;
    return column >= from && column < start - gap;
  });
}

/** As many to a line as fit. */
export function flow(parts: readonly string[], width: number, gap = '   '): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last + gap + part) <= width) lines[lines.length - 1] = last + gap + part;
    else lines.push(part);
  }
  return lines;
}
