import { fold } from '../../domain/plain-text.ts';
import { invalid } from '../../domain/problem.ts';
import { tableFileText } from '../../i18n/files/tables.ts';
import type { Text } from '../../i18n/text.ts';
import type { Columns, Reading, Vocabulary } from './columns.ts';
import { excerpt } from './sheet.ts';

const LONGEST_WORD = 80;

function plain(written: string): string {
  return fold(written.slice(0, LONGEST_WORD))
    .replace(/\(e\)|[.!]$/g, '')
    .replace(/(?<=.)[\s_-]+(?=.)/g, ' ')
    .trim();
}

/** A pattern for a whole cell, from spellings between bars. A French participle may agree. */
export function spellings(list: string): RegExp {
  return new RegExp(`^(?:${list.replace(/\n\s*/g, '')})e?s?$`);
}

export function either(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}

export const yes = spellings('yes|y|true|oui|o|vrai|ok|1|x|✓|✔');
export const no = spellings('no|n|false|non|faux|0');

export function flagIn(written: string): boolean | undefined {
  const word = plain(written);
  return yes.test(word) || (no.test(word) ? false : undefined);
}

/** Answers what a cell means, by `--word` or else by the vocabulary. */
export function meaningIn(vocabulary: Vocabulary, { words = {} }: Reading): (written: string) => string | undefined {
  const stated = new Map(Object.entries(words).map(([word, meaning]) => [plain(word), meaning]));
  const meanings = Object.keys(vocabulary);
  const known = new Map<string, string | undefined>();
  const look = (word: string): string | undefined =>
    meanings.find((meaning) => meaning === stated.get(word)) ??
    meanings.find((meaning) => meaning === word || vocabulary[meaning]?.test(word));
  return (written) => {
    if (!known.has(written)) known.set(written, look(plain(written)));
    return known.get(written);
  };
}

export function unknownWord(vocabulary: Vocabulary, written: string): Text {
  const meanings = Object.keys(vocabulary);
  return tableFileText.unknownWord({ value: excerpt(written), first: meanings[0] ?? '', all: meanings.join(', ') });
}

export function checkMeanings(columns: Columns, { words = {} }: Reading): void {
  const meanings = [...new Set(Object.values(columns).flatMap((column) => Object.keys(column.words ?? {})))];
  const meaning = Object.values(words).find((stated) => !meanings.includes(stated));
  if (meaning === undefined) return;
  const values = { meaning: excerpt(meaning), all: meanings.join(', ') };
  throw invalid(meanings.length > 0 ? tableFileText.unknownMeaning(values) : tableFileText.noWords, 'bad-map');
}
