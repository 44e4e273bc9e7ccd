import { isRecord } from '../api/core/scalars.ts';
import { limits } from '../domain/limits.ts';
import { oneLine } from '../domain/plain-text.ts';
import { invalid } from '../domain/problem.ts';
import { languageText } from '../i18n/people/languages.ts';
import type { Labels } from '../i18n/text.ts';
import { allWordings } from '../i18n/wordings.ts';
import type { Client } from './client.ts';
import { readLocalFile } from './files.ts';

/** The file to translate: every English wording, with the label that a language has for it so far, or a blank. */
export async function labelFile(client: Client, language?: string | number): Promise<string> {
  const given = language === undefined ? {} : (await client.call('languages.labels', { id: language })).labels;
  const entries = (await allWordings()).map((english) => [
    english,
    Object.hasOwn(given, english) ? given[english] : '',
  ]);
  return JSON.stringify(Object.fromEntries(entries), null, 2);
}

export interface LabelCounts {
  readonly translated: number;
  readonly total: number;
  /** Keys that match no English wording of this version. */
  readonly unknown: number;
}

async function readLabels(path: string): Promise<Labels> {
  const json = new TextDecoder().decode((await readLocalFile(path, limits.bodyBytes)).bytes);
  let labels: unknown;
  try {
    labels = JSON.parse(json);
  } catch (error) {
    throw invalid(languageText.notJson({ path: oneLine(path), reason: oneLine((error as SyntaxError).message) }));
  }
  if (!isRecord(labels) || Object.values(labels).some((label) => typeof label !== 'string'))
    throw invalid(languageText.notLabels({ path: oneLine(path) }));
  return labels as Labels;
}

/** Gives a language the labels of a file, in place of those that it had. */
export async function sendLabelFile(client: Client, language: string | number, path: string): Promise<LabelCounts> {
  const filled = Object.entries(await readLabels(path)).filter(([, label]) => label.trim() !== '');
  const wordings = new Set(await allWordings());
  const known = filled.filter(([english]) => wordings.has(english));
  // Most likely the wrong file, which must not wipe the labels out.
  if (known.length === 0) throw invalid(languageText.noLabels({ path: oneLine(path) }));
  await client.call('languages.setLabels', { id: language, labels: Object.fromEntries(known) });
  return { translated: known.length, total: wordings.size, unknown: filled.length - known.length };
}
