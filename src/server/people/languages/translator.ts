import { english, isLanguage, type Translate, translator } from '../../../i18n/text.ts';
import type { Database } from '../../db/database.ts';

/** Speaks an added language from its stored labels. If the database fails, the call itself will say so, in English. */
export async function translatorFor(database: Database, code: string): Promise<Translate> {
  if (isLanguage(code)) return translator(code);
  try {
    const language = await database.transaction('read', ({ db }) =>
      db.selectFrom('languages').select('labels').where('code', '=', code.toLowerCase()).executeTakeFirst(),
    );
    if (!language) return english;
    const { labels, byKey } = await (await import('./labels.ts')).labelsOf(language);
    return translator(code, { ...labels, ...byKey });
  } catch {
    return english;
  }
}
