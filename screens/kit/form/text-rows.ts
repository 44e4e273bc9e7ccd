import { graphemes, widthOf } from '../text-layout.ts';

/** A line of the screen, and where in the text it starts. */
export interface TextRow {
  readonly start: number;
  readonly words: string;
}

function widthOfCharacter(character: string): number {
  return character === '\t' ? 1 : widthOf(character);
}

function wrapParagraph(paragraph: string, start: number, width: number): TextRow[] {
  const rows: TextRow[] = [];
  let row = { start, words: '' };
  let used = 0;
  for (const character of graphemes(paragraph)) {
    while (used > 0 && used + widthOfCharacter(character) > width) {
      const kept = row.words.lastIndexOf(' ') + 1 || row.words.length;
      rows.push({ start: row.start, words: row.words.slice(0, kept) });
      row = { start: row.start + kept, words: row.words.slice(kept) };
      used = widthOf(row.words.replaceAll('\t', ' '));
    }
    row.words += character;
    used += widthOfCharacter(character);
  }
  return [...rows, row];
}

/** Breaks after a space where there is one. Unlike `wrap` it drops no character, so a caret keeps its place. */
export function textRows(text: string, width: number): TextRow[] {
  let start = 0;
  return text.split('\n').flatMap((paragraph) => {
    const rows = wrapParagraph(paragraph, start, width);
    start += paragraph.length + 1;
    return rows;
  });
}

/** The place in `row` that is `columns` from its left edge, or its end. */
export function offsetIn(row: TextRow, columns: number, next: TextRow | undefined): number {
  // The end of a row that runs on is the start of the next one, so the caret stops short of it.
  const runsOn = next?.start === row.start + row.words.length;
  let [offset, used] = [row.start, 0];
  for (const character of graphemes(row.words).slice(0, runsOn ? -1 : undefined)) {
    used += widthOfCharacter(character);
    if (used > columns) break;
    offset += character.length;
  }
  return offset;
}
