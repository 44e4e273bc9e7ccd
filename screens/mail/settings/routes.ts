import type { EmailTemplate } from '../../../src/api/areas/mail/email-templates.ts';
import { siteMap } from '../../../src/api/site-map.ts';
import { templateText } from '../../../src/i18n/mail/templates.ts';
import type { Override, Route } from '../../shell/route.ts';

const TEMPLATES = siteMap.emailTemplates.route;

export const routes: readonly Route[] = [
  {
    paths: [siteMap.outgoingMail.route],
    load: async () => (await import('./outgoing-mail.tsx')).OutgoingMail,
  },
  {
    paths: ['/settings/emailtemplate'],
    parent: TEMPLATES,
    load: async () => (await import('./template-form.tsx')).TemplateScreen,
  },
];

const templates: Override<EmailTemplate> = {
  noun: 'email-template',
  form: async () => (await import('./template-form.tsx')).TemplateForm,
  keys: ({ app, row }) => {
    if (!row) return [];
    const dialogs = () => app.keyQueue.hold(import('./template-dialogs.ts'));
    return [
      { keys: ['e'], label: templateText.editLanguage, run: async () => (await dialogs()).editInLanguage(app, row) },
      {
        keys: ['p'],
        label: templateText.preview,
        run: async () => (await dialogs()).showPreview(app, { template: row.id }),
      },
    ];
  },
};

export const overrides: readonly Override[] = [templates];
