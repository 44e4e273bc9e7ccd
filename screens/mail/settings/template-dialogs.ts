import type { EmailTemplate } from '../../../src/api/areas/mail/email-templates.ts';
import type { Input } from '../../../src/api/index.ts';
import { oneLine, printable } from '../../../src/domain/plain-text.ts';
import { templateText } from '../../../src/i18n/mail/templates.ts';
import { choose, showLines } from '../../kit/dialogs.tsx';
import { wrap } from '../../kit/text-layout.ts';
import type { App, NavigateOptions } from '../../shell/app.ts';

const PREVIEW_WIDTH = 68;

export async function showPreview(app: App, input: Input<'emailTemplates.preview'>): Promise<void> {
  const { subject, text } = await app.client.call('emailTemplates.preview', input);
  const heading = wrap(oneLine(subject), PREVIEW_WIDTH).map(app.theme.strong);
  await showLines(app, templateText.preview, [...heading, '', ...wrap(printable(text.trimEnd()), PREVIEW_WIDTH)]);
}

export async function editInLanguage(app: App, template: EmailTemplate, options?: NavigateOptions): Promise<void> {
  const items = template.translations.map(({ language }) => ({ label: oneLine(language.name), value: language.id }));
  const language = await choose(app, templateText.language, items);
  if (language !== undefined)
    await app.navigate(`/settings/emailtemplate?id=${template.id}&language=${language}`, options);
}
