import * as z from 'zod/mini';
import { invalid } from '../../../domain/problem.ts';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import type { Labels } from '../../../i18n/text.ts';
import { byId, crudEndpoints, identified } from '../../core/crud.ts';
import { endpoint } from '../../core/endpoint.ts';
import { filled, flag, forms, isRecord, scalar } from '../../core/scalars.ts';
import {
  bit,
  enabledFilter,
  enabledStatus,
  option,
  optionalFile,
  optionQuery,
  recordFields,
} from '../../core/shapes.ts';

const language = z.object({
  ...recordFields,
  name: z.string(),
  code: z.string(),
  icon: z.nullable(z.string()),
  isdefault: bit,
  status: enabledStatus,
  /** How many labels it was given. Null for English and French, which are built in. */
  labelCount: z.nullable(z.number()),
});

export type LanguageRecord = z.output<typeof language>;

const labels = scalar<Labels>({ type: 'object', additionalProperties: { type: 'string' } }, (value) => {
  if (!isRecord(value)) throw invalid(validationText.notObject);
  if (Object.values(value).some((words) => typeof words !== 'string')) throw invalid(validationText.notText);
  return value as Labels;
});

const languageOption = z.extend(option, { code: z.string() });

export const endpoints = {
  ...crudEndpoints({
    path: '/languages',
    names: recordNames.languages,
    access: 'superadmin',
    fields: {
      name: filled(forms.letters),
      code: filled(forms.letters, 8),
      icon: optionalFile,
      isdefault: z.optional(flag),
      status: z.optional(flag),
    },
    record: language,
    row: language,
    sorts: ['id', 'name', 'code', 'isdefault', 'status'],
    filters: enabledFilter,
  }),
  options: endpoint({
    route: 'GET /list/language-options',
    summary: summaryText.pickLanguage,
    access: 'signed-in',
    input: z.strictObject(optionQuery),
    output: z.array(languageOption),
  }),
  all: endpoint({
    route: 'GET /list/languages',
    summary: summaryText.listEnabledLanguages,
    access: 'signed-in',
    input: z.strictObject(optionQuery),
    output: z.array(z.extend(languageOption, { id: z.number(), name: z.string(), icon: z.nullable(z.string()) })),
  }),
  labels: endpoint({
    route: 'GET /languages/{id}/labels',
    summary: summaryText.readLabelsLanguage,
    access: 'signed-in',
    input: byId,
    output: z.object({
      /** By English wording. */
      labels,
      /** Of every text, and blank where it has none. */
      byKey: labels,
    }),
  }),
  /** Each is under a text's key, or under an English wording for all the texts that have it. They replace the old ones. */
  setLabels: endpoint({
    route: 'PUT /languages/{id}/labels',
    summary: summaryText.giveLanguageLabels,
    access: 'superadmin',
    input: z.strictObject({ ...identified, labels }),
    output: language,
  }),
};
