export type Measure = (words: string) => number;

/** Breaks at spaces and line breaks, and inside a word only when it is wider than a whole line. */
export function wrap(words: string, width: number, measure: Measure): string[] {
  return words.split('\n').flatMap((paragraph) => wrapParagraph(paragraph.trimEnd(), width, measure));
}

function wrapParagraph(paragraph: string, width: number, measure: Measure): string[] {
  if (measure(paragraph) <= width) return [paragraph];
  const lines: string[] = [];
  let line = '';
  let used = 0;
  for (const word of paragraph.split(/(?<= )/)) {
    const pieces = measure(word.trimEnd()) > width ? (word.match(/\P{M}\p{M}*/gu) ?? []) : [word];
    for (const piece of pieces) {
      if (line && used + measure(piece.trimEnd()) > width) {
        lines.push(line.trimEnd());
        line = '';
        used = 0;
      }
      if (!line && piece === ' ') continue;
      line += piece;
      used += measure(piece);
    }
  }
  return [...lines, line];
}
