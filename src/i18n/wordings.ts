import type { Text } from './text.ts';
import { wordingFiles } from './wording-files.ts';

function isText(value: object): value is Text {
  return 'en' in value && typeof value.en === 'string' && 'fr' in value;
}

/** The English patterns in what a file exports: its texts, and its phrases in both their singular and their plural. */
function wordingsIn(value: unknown): string[] {
  if (typeof value === 'function') return [1, 2].flatMap((count) => wordingsIn(value({ count })));
  if (typeof value !== 'object' || value === null) return [];
  return isText(value) ? [value.en] : Object.values(value).flatMap(wordingsIn);
}

/** All that can be translated, each once, file by file. */
export async function allWordings(): Promise<string[]> {
  const files = await Promise.all(wordingFiles.map((load) => load()));
  const hasWords = (pattern: string): boolean => /\p{L}/u.test(pattern.replace(/\{\w+\}/g, ''));
  return [...new Set(files.flatMap(wordingsIn))].filter(hasWords);
}
