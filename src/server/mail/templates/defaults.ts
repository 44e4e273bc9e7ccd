import { defaultTemplates } from '../../../../templates/mail/defaults.ts';
import type { Wording } from '../../../../templates/mail/fill.ts';
import { type MailKind, mailKinds } from '../../../domain/mail/mail-kinds.ts';
import { languages, type Translate, translator } from '../../../i18n/text.ts';
import type { Store } from '../../core/store.ts';

export function defaultWording(kind: MailKind, language: string): Wording {
  const t = translator(language);
  return { subject: t(defaultTemplates[kind].subject), content: t(defaultTemplates[kind].content) };
}

function defaultWordings(kind: MailKind): (Wording & { readonly language: string })[] {
  return languages.map((language) => ({ language, ...defaultWording(kind, language) }));
}

/** The templates that the company has, and those that someone deleted, which only the audit log remembers. */
async function namesEverHeld(store: Store): Promise<string[]> {
  const held = await store.rows('email_templates', {});
  const deleted = await store.rows('audit_log', { table_name: 'email_templates', action: 'delete' });
  return [...held.map(({ name }) => name), ...deleted.map(({ label }) => label)];
}

/** Adds each built-in template that the company never had. */
export async function addDefaultTemplates(store: Store, t: Translate): Promise<void> {
  const known = await namesEverHeld(store);
  for (const name of mailKinds.filter((kind) => !known.includes(kind))) {
    const description = t(defaultTemplates[name].description);
    const { id } = await store.insert('email_templates', { name, description }, { audited: false });
    await store.addParts(
      'email_wordings',
      defaultWordings(name).map((wording) => ({ ...wording, template_id: id })),
    );
  }
}
