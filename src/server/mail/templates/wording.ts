import type { Wording } from '../../../../templates/mail/fill.ts';
import { type CompanyToken, isMailKind, kindOfTemplate } from '../../../domain/mail/mail-kinds.ts';
import { isLanguage } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { defaultWording } from './defaults.ts';

/** A template's own words in `language`, else the built-in ones, else its English, else whichever it has. */
export function wordingIn(name: string, stored: readonly Row<'email_wordings'>[], language: string): Wording {
  const own = (code: string): Wording | undefined => stored.find((wording) => wording.language === code);
  const builtIn = defaultWording(kindOfTemplate(name), language);
  const standIn = isMailKind(name) ? (isLanguage(language) ? builtIn : own('en')) : (own('en') ?? stored[0]);
  const { subject, content } = own(language) ?? standIn ?? builtIn;
  return { subject, content };
}

export async function wordingOf({ store }: Context, name: string, language: string): Promise<Wording> {
  const template = await store.from('email_templates').select('id').where('name', '=', name).executeTakeFirst();
  return wordingIn(name, template ? await store.parts('email_wordings', 'template_id', template.id) : [], language);
}

export function companyValues({ company }: Context): Record<CompanyToken, string> {
  return { company: company.name, companyEmail: company.email, companyPhone: company.phone };
}
