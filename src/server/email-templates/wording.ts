import type { Wording } from '../../../templates/mail/fill.ts';
import { kindOfTemplate } from '../../domain/mail-kinds.ts';
import type { Context } from '../core/context.ts';
import { defaultWording } from './defaults.ts';

/** A template's words in `language`, else in English, else in any language. Once deleted, it has the built-in ones. */
export async function wordingOf({ store }: Context, name: string, language: string): Promise<Wording> {
  const template = await store.from('email_templates').select('id').where('name', '=', name).executeTakeFirst();
  const wordings = template ? await store.parts('email_wordings', 'template_id', template.id) : [];
  const writtenIn = (code: string): Wording | undefined => wordings.find((wording) => wording.language === code);
  return writtenIn(language) ?? writtenIn('en') ?? wordings[0] ?? defaultWording(kindOfTemplate(name), language);
}
