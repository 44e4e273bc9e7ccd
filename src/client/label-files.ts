import { isRecord } from '../api/core/scalars.ts';
import { labelsByEnglish, namesOf } from '../domain/labels.ts';
import { limits } from '../domain/limits.ts';
import { oneLine } from '../domain/plain-text.ts';
import { invalid } from '../domain/problem.ts';
import { languageText } from '../i18n/people/languages.ts';
import { type Labels, labelUnder } from '../i18n/text.ts';
import { allWordings } from '../i18n/wordings.ts';
import type { Client } from './client.ts';
import { readLocalFile } from './files.ts';

async function labelsByKeyOf(client: Client, language: string | number | undefined): Promise<Labels> {
  return language === undefined ? {} : (await client.call('languages.labels', { id: language })).byKey;
}

/** The file to translate: every text by its key, with the label that a language has for it so far, or a blank. */
export async function labelFile(client: Client, language?: string | number): Promise<string> {
  const given = await labelsByKeyOf(client, language);
  const entries = (await allWordings()).map(({ key, en, fr }) => [key, { en, fr, label: given[key] ?? '' }]);
  return JSON.stringify(Object.fromEntries(entries), null, 2);
}

/** The shorter file, which pairs each English wording with one label. */
export async function englishLabelFile(client: Client, language?: string | number): Promise<string> {
  const wordings = await allWordings();
  const filled = Object.entries(await labelsByKeyOf(client, language)).filter(([, label]) => label !== '');
  const given = labelsByEnglish(Object.fromEntries(filled), wordings);
  return JSON.stringify(Object.fromEntries(wordings.map(({ en }) => [en, labelUnder(given, en) ?? ''])), null, 2);
}

export interface LabelCounts {
  readonly translated: number;
  readonly total: number;
  /** Entries that match no text of this version. */
  readonly unknown: number;
}

/** Either kind of file, or a mix of the two. */
async function readLabels(path: string): Promise<[name: string, label: string][]> {
  const { bytesToText } = await import('../formats/bytes-to-text.ts');
  const json = bytesToText((await readLocalFile(path, limits.bodyBytes)).bytes).text;
  let labels: unknown;
  try {
    labels = JSON.parse(json);
  } catch (error) {
    throw invalid(languageText.notJson({ path: oneLine(path), reason: oneLine((error as SyntaxError).message) }));
  }
  const notLabels = invalid(languageText.notLabels({ path: oneLine(path) }));
  if (!isRecord(labels)) throw notLabels;
  return Object.entries(labels).map(([name, entry]) => {
    const label = isRecord(entry) ? entry.label : entry;
    if (typeof label !== 'string') throw notLabels;
    return [name, label];
  });
}

/** Gives a language the labels of a file, in place of those that it had. */
export async function sendLabelFile(client: Client, language: string | number, path: string): Promise<LabelCounts> {
  const filled = (await readLabels(path)).filter(([, label]) => label.trim() !== '');
  const wordings = await allWordings();
  const names = new Set(wordings.flatMap(namesOf));
  const known = filled.filter(([name]) => names.has(name));
  // Most likely the wrong file, which must not wipe the labels out.
  if (known.length === 0) throw invalid(languageText.noLabels({ path: oneLine(path) }));
  const labels = Object.fromEntries(known);
  await client.call('languages.setLabels', { id: language, labels });
  const unknown = filled.length - known.length;
  // Counted as the file counts: by text if it has keys, and otherwise by English wording.
  if (!wordings.some(({ key }) => key in labels))
    return { translated: known.length, total: new Set(wordings.map(({ en }) => en)).size, unknown };
  const translated = wordings.filter((wording) => namesOf(wording).some((name) => labelUnder(labels, name))).length;
  return { translated, total: wordings.length, unknown };
}
