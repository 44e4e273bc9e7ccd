import * as z from 'zod/mini';
import { vatCategories } from '../../../domain/documents/totals.ts';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { crudEndpoints } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { blankable, clearable, flag, forms, line, oneOf, optionalLine, upTo } from '../../core/scalars.ts';
import { enabledFilter, enabledStatus, optionQuery, recordFields, taxOption } from '../../core/shapes.ts';

const tax = z.object({
  ...recordFields,
  name: z.string(),
  rate: z.number(),
  category: z.enum(vatCategories),
  reason: z.string(),
  accountCode: z.string(),
  status: enabledStatus,
});

export const endpoints = {
  ...crudEndpoints({
    path: '/taxes',
    names: recordNames.taxes,
    access: billers,
    fields: {
      name: line,
      rate: upTo(100),
      category: clearable(oneOf(vatCategories)),
      /** Why no VAT is charged, as the invoice must state it. */
      reason: optionalLine,
      accountCode: blankable(forms.code, 20),
      status: z.optional(flag),
    },
    record: tax,
    row: tax,
    sorts: ['id', 'name', 'rate', 'status'],
    filters: enabledFilter,
  }),
  options: endpoint({
    route: 'GET /list/taxes',
    summary: summaryText.pickTax,
    access: billers,
    input: z.strictObject(optionQuery),
    output: z.array(taxOption),
  }),
};
