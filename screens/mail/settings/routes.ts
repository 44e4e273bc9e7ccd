import type { EmailTemplate } from '../../../src/api/areas/mail/email-templates.ts';
import { templateText } from '../../../src/i18n/mail/templates.ts';
import type { Override, Route } from '../../shell/route.ts';

const TEMPLATES = '/settings/emailtemplates';

export const routes: readonly Route[] = [
  {
    paths: ['/settings/mail'],
    permission: '/settings/mail',
    load: async () => (await import('./outgoing-mail.tsx')).OutgoingMail,
  },
  {
    paths: ['/settings/emailtemplate'],
    permission: TEMPLATES,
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
