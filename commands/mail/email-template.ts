import type { EmailTemplate } from '../../src/api/areas/mail/email-templates.ts';
import { printable } from '../../src/domain/plain-text.ts';
import { templateText } from '../../src/i18n/mail/templates.ts';
import { verbatim } from '../../src/i18n/text.ts';
import type { Resource } from '../../src/resources/core/resource.ts';
import type { Verb } from '../core/command.ts';
import type { Flag } from '../core/flags.ts';
import type { Block } from '../output/blocks.ts';
import { jsonFlag, printJson } from '../output/json.ts';
import { viewVerb } from '../verbs/view.ts';
import { type Extension, writeVerbs } from '../verbs/write.ts';

const languageFlag: Flag = { name: 'language', value: 'CODE', help: templateText.languageHint };

const inOneLanguage: Extension = {
  flags: [languageFlag],
  updateExample: "--language fr --subject 'Votre facture {number}'",
  complete: async (_context, flags, { verb, body, original }) => ({
    ...(verb === 'duplicate' && { translations: original?.translations }),
    ...body,
    ...(flags.has('language') && { language: flags.text('language') }),
  }),
};

function blocks({ tokens, translations }: EmailTemplate): Block[] {
  const wordings = translations.map(
    ({ language, subject, content }): Block => ({
      title: verbatim(language.name),
      facts: [
        [templateText.subject, subject],
        [templateText.content, content],
      ],
    }),
  );
  return [{ facts: [[templateText.tokens, tokens]] }, ...wordings];
}

const preview: Verb = {
  name: 'preview',
  summary: templateText.previewSummary,
  arguments: '<ID>',
  flags: [languageFlag, { name: 'html', help: templateText.htmlHelp }, jsonFlag],
  examples: ['email-template preview invoice --language fr'],
  async run(context, flags, [template = '']) {
    const mail = await context.client.call('emailTemplates.preview', { template, language: flags.text('language') });
    if (flags.has('json')) return printJson(context, mail);
    context.print(printable(flags.has('html') ? mail.html : `${mail.subject}\n\n${mail.text}`).trimEnd());
  },
};

export function verbs(resource: Resource): Verb[] {
  const view = viewVerb(resource, { covers: ['tokens', 'subject', 'content'], blocks });
  return [view, ...writeVerbs(resource, inOneLanguage), preview];
}
