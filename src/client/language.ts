import { printable } from '../domain/plain-text.ts';
import { isLanguage } from '../i18n/text.ts';
import type { Client } from './client.ts';
import type { SavedProfile } from './profile.ts';

/** What a profile keeps of a language. An added one comes with its labels, which are drawn as they are. */
export async function languageToSave(client: Client, code: string): Promise<Pick<SavedProfile, 'language' | 'labels'>> {
  if (isLanguage(code)) return { language: code, labels: undefined };
  const { labels, byKey } = await client.call('languages.labels', { id: code });
  const safe = Object.entries({ ...labels, ...byKey }).map(([name, label]) => [name, printable(label)]);
  return { language: code, labels: Object.fromEntries(safe) };
}
