import * as z from 'zod/mini';
import { limits } from '../../../domain/limits.ts';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { crudEndpoints } from '../../core/crud.ts';
import { admins, billers, endpoint } from '../../core/endpoint.ts';
import { filled, forms, line, longText, optionalLine, reference } from '../../core/scalars.ts';
import { optionQuery, options, recordFields } from '../../core/shapes.ts';

const template = z.object({
  ...recordFields,
  name: z.string(),
  description: z.string(),
  /** Those that it may use, such as `{number}, {total}`. */
  tokens: z.string(),
  /** For each language, the words that a mail would have. */
  translations: z.array(
    z.object({
      idlanguage: z.number(),
      language: z.object({ id: z.number(), name: z.string(), code: z.string(), icon: z.nullable(z.string()) }),
      subject: z.string(),
      content: z.string(),
    }),
  ),
});

export type EmailTemplate = z.output<typeof template>;

/** The words of one language, by default the company's. The other languages stay as they are. */
const oneWording = { language: z.optional(reference), subject: z.optional(line), content: z.optional(longText) };

const crud = crudEndpoints({
  path: '/emailtemplates',
  names: recordNames.emailTemplates,
  access: admins,
  fields: {
    name: filled(forms.code),
    description: optionalLine,
    translations: z.optional(
      z
        .array(z.strictObject({ idlanguage: reference, subject: line, content: longText }))
        .check(z.maxLength(limits.options)),
    ),
    ...oneWording,
  },
  record: template,
  row: template,
  sorts: ['id', 'name', 'description'],
  filters: {},
});

export const endpoints = {
  ...crud,
  delete: endpoint({ ...crud.delete, aliases: ['DELETE /emailtemplate/{id}'] }),
  options: endpoint({
    route: 'GET /list/emailtemplates',
    summary: summaryText.pickEmailTemplate,
    access: billers,
    input: z.strictObject(optionQuery),
    output: options,
  }),
  /** With example values, and with words that need not have been saved. */
  preview: endpoint({
    route: 'POST /emailtemplates/preview',
    summary: summaryText.previewEmailTemplate,
    access: admins,
    input: z.strictObject({ template: reference, ...oneWording }),
    output: z.object({ subject: z.string(), text: z.string(), html: z.string() }),
    writes: false,
    heavy: true,
  }),
};
