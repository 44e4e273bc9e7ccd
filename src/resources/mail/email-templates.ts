import type { EmailTemplate } from '../../api/areas/mail/email-templates.ts';
import { siteMap } from '../../api/site-map.ts';
import { isMailKind } from '../../domain/mail/mail-kinds.ts';
import { commonText } from '../../i18n/core/common.ts';
import { templateText } from '../../i18n/mail/templates.ts';
import { textColumn } from '../core/columns.ts';
import { idColumn } from '../core/common.ts';
import type { Resource } from '../core/resource.ts';

export const emailTemplates: Resource<EmailTemplate> = {
  noun: 'email-template',
  area: 'emailTemplates',
  labels: templateText,
  route: siteMap.emailTemplates.route,
  columns: [
    idColumn,
    textColumn('name', commonText.name, 1),
    textColumn('description', commonText.description, 1),
    { key: 'tokens', label: templateText.tokens, priority: 'pipe', cell: (row) => row.tokens },
  ],
  instantSearch: true,
  fields: [
    {
      name: 'name',
      label: commonText.name,
      kind: 'text',
      required: true,
      readOnlyOnUpdate: true,
      notDuplicated: true,
      hint: templateText.nameHint,
    },
    {
      name: 'description',
      label: commonText.description,
      kind: 'text',
      readOnlyOnUpdate: ({ name }) => isMailKind(String(name)),
    },
    { name: 'subject', label: templateText.subject, kind: 'text', required: true },
    { name: 'content', label: templateText.content, kind: 'long-text', required: true, hint: templateText.contentHint },
  ],
  example: "--name formal-notice --subject 'Formal notice: {number}' --content 'Please pay {amountDue} now.'",
  nameOf: (row) => row.name,
};
