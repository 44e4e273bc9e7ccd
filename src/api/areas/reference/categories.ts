import * as z from 'zod/mini';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { crudEndpoints } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { blankable, flag, forms, line, oneOf } from '../../core/scalars.ts';
import { enabledFilter, enabledStatus, optionQuery, options, recordFields } from '../../core/shapes.ts';

const type = oneOf(['credit', 'debit']);

const category = z.object({
  ...recordFields,
  reference: z.string(),
  name: z.string(),
  type: z.enum(['credit', 'debit']),
  color: z.string(),
  accountCode: z.string(),
  status: enabledStatus,
});

export const endpoints = {
  ...crudEndpoints({
    path: '/categories',
    names: recordNames.categories,
    access: billers,
    fields: {
      reference: line,
      name: line,
      type,
      color: blankable(forms.color),
      accountCode: blankable(forms.code, 20),
      status: z.optional(flag),
    },
    record: category,
    row: category,
    sorts: ['id', 'reference', 'name', 'type', 'status'],
    filters: { ...enabledFilter, type: z.optional(type) },
  }),
  options: endpoint({
    route: 'GET /list/category-options',
    summary: summaryText.pickCategory,
    access: billers,
    input: z.strictObject({ ...optionQuery, type: z.optional(type) }),
    output: options,
  }),
};
