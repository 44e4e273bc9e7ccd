import { exampleValues } from '../../../../templates/mail/examples.ts';
import { fillTemplate, type Wording } from '../../../../templates/mail/fill.ts';
import type { EmailTemplate } from '../../../api/areas/mail/email-templates.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import { isMailKind, spellTokens } from '../../../domain/mail/mail-kinds.ts';
import { spellLink } from '../../../domain/mail/password-link.ts';
import { invalidField } from '../../../domain/problem.ts';
import { templateText } from '../../../i18n/mail/templates.ts';
import { translator } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { caseless, listOptions, listPage } from '../../core/listing.ts';
import { find } from '../../core/lookup.ts';
import { checkUnique, findToUpdate, stampsOf } from '../../core/records.ts';
import type { Row } from '../../tables.ts';
import { checkWording } from './check.ts';
import { companyValues, wordingIn, wordingOf } from './wording.ts';

type Template = Row<'email_templates'>;
type Fields = Omit<Parsed<'emailTemplates.create'>, 'name'>;

async function present({ store }: Context, template: Template): Promise<EmailTemplate> {
  const stored = await store.parts('email_wordings', 'template_id', template.id);
  const languages = await store
    .from('languages')
    .select(['id', 'name', 'code', 'icon', 'enabled'])
    .orderBy('id')
    .execute();
  const translations = languages
    .filter(({ enabled, code }) => enabled || stored.some(({ language }) => language === code))
    .map(({ enabled, ...language }) => ({
      idlanguage: language.id,
      language,
      ...wordingIn(template.name, stored, language.code),
    }));
  const { name, description } = template;
  return { ...stampsOf(template), name, description, tokens: spellTokens(name), translations };
}

async function codeOf(context: Context, key: string | undefined, field: string): Promise<string> {
  return key === undefined ? context.company.language : (await find(context, 'languages', key, { field })).code;
}

/** One language's words, with what the request leaves out as it reads today. */
async function oneWording(context: Context, name: string, fields: Fields): Promise<[language: string, Wording]> {
  const language = await codeOf(context, fields.language, 'language');
  const current = await wordingOf(context, name, language);
  const wording = { subject: fields.subject ?? current.subject, content: fields.content ?? current.content };
  checkWording(name, wording);
  return [language, wording];
}

async function saveWordings(context: Context, template: Template, fields: Fields): Promise<EmailTemplate> {
  const { store } = context;
  const kept = fields.translations ? [] : await store.parts('email_wordings', 'template_id', template.id);
  const wordings = new Map<string, Wording>(kept.map((wording) => [wording.language, wording]));
  for (const [index, wording] of (fields.translations ?? []).entries()) {
    checkWording(template.name, wording, `translations.${index}.`);
    wordings.set(await codeOf(context, wording.idlanguage, `translations.${index}.idlanguage`), wording);
  }
  if ([fields.language, fields.subject, fields.content].some((given) => given !== undefined))
    wordings.set(...(await oneWording(context, template.name, fields)));
  const parts = [...wordings].map(([language, { subject, content }]) => ({ language, subject, content }));
  await store.replaceParts('email_wordings', ['template_id', 'email_templates', template], parts);
  return present(context, template);
}

async function preview(
  context: Context,
  input: Parsed<'emailTemplates.preview'>,
): Promise<Output<'emailTemplates.preview'>> {
  const name = isMailKind(input.template)
    ? input.template
    : (await find(context, 'email_templates', input.template, { field: 'template' })).name;
  const [language, wording] = await oneWording(context, name, input);
  const link = spellLink(name === 'activation' ? name : 'password-reset', 'ana@lumen.example', 'TOKEN');
  return fillTemplate(wording, { ...exampleValues(translator(language)), ...link, ...companyValues(context) });
}

export const handlers: Handlers<'emailTemplates'> = {
  list: (context, input) =>
    listPage(context, input, {
      table: 'email_templates',
      query: context.store.from('email_templates'),
      sorts: { id: 'id', name: 'search', description: caseless('description') },
      order: ['id', 'asc'],
      present,
    }),
  get: async (context, { id }) => present(context, await find(context, 'email_templates', id)),
  create: async (context, { name, ...fields }) => {
    const { store } = context;
    await checkUnique(store.from('email_templates'), ['name', 'name'], name);
    return saveWordings(
      context,
      await store.insert('email_templates', { name, description: fields.description }),
      fields,
    );
  },
  update: async (context, input) => {
    const template = await findToUpdate(context, 'email_templates', input);
    if (input.name !== undefined && input.name !== template.name) throw invalidField('name', templateText.nameIsFixed);
    const changed = await context.store.update('email_templates', template, { description: input.description });
    return saveWordings(context, changed, input);
  },
  delete: async (context, { id }) => {
    const template = await find(context, 'email_templates', id);
    await context.store.remove('email_templates', template);
    if (isMailKind(template.name))
      context.notify('built-in-wording', templateText.builtInAgain({ name: template.name }));
    return {};
  },
  options: (context, { query }) =>
    listOptions('email_templates', context.store.from('email_templates').orderBy('id'), query),
  preview,
};
