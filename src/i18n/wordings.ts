import type { Text } from './text.ts';
import { wordingFiles } from './wording-files.ts';

/** A text to translate. A counted phrase is two: its singular and its plural. */
export interface Wording {
  readonly key: string;
  readonly en: string;
  readonly fr: string;
}

function isText(value: object): value is Text {
  return 'en' in value && typeof value.en === 'string' && 'fr' in value;
}

/** The texts in what a file exports, with its phrases in both their singular and their plural. */
export function textsIn(value: unknown): Text[] {
  if (typeof value === 'function') return 'key' in value ? [1, 2].map((count) => value.call(null, { count })) : [];
  if (typeof value !== 'object' || value === null) return [];
  return isText(value) ? [value] : Object.values(value).flatMap(textsIn);
}

async function load(): Promise<Wording[]> {
  const files = await Promise.all(wordingFiles.map((loadFile) => loadFile()));
  const wordings = new Map<string, Wording>();
  for (const { key, en, fr } of files.flatMap(textsIn))
    if (key && /\p{L}/u.test(en.replace(/\{\w+\}/g, ''))) wordings.set(key, { key, en, fr });
  return [...wordings.values()];
}

let loaded: Promise<Wording[]> | undefined;

/** All that can be translated, file by file. */
export function allWordings(): Promise<readonly Wording[]> {
  loaded ??= load();
  return loaded;
}
