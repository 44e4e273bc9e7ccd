import * as z from 'zod/mini';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { crudEndpoints } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { clearable, decimal, filled, flag, forms, line, optionalLongText, reference } from '../../core/scalars.ts';
import {
  enabledFilter,
  enabledStatus,
  option,
  optionalFile,
  optionQuery,
  recordFields,
  taxOption,
} from '../../core/shapes.ts';

const item = z.object({
  ...recordFields,
  sku: z.string(),
  name: z.string(),
  description: z.string(),
  salePrice: z.number(),
  purchasePrice: z.number(),
  /** What an invoice line starts with. */
  quantity: z.number(),
  tax: z.nullable(taxOption),
  image: z.nullable(z.string()),
  status: enabledStatus,
});

/** With what fills an invoice line. The label is the line's name. */
const itemOption = z.extend(option, {
  reference: z.string(),
  quantity: z.number(),
  price: z.number(),
  tax: z.nullable(taxOption),
});

export type Item = z.output<typeof item>;

export const endpoints = {
  ...crudEndpoints({
    path: '/items',
    names: recordNames.items,
    access: billers,
    fields: {
      sku: filled(forms.code),
      name: line,
      description: optionalLongText,
      salePrice: decimal,
      purchasePrice: z.optional(decimal),
      quantity: z.optional(decimal),
      tax: clearable(reference),
      image: optionalFile,
      status: z.optional(flag),
    },
    record: item,
    row: item,
    sorts: ['id', 'sku', 'name', 'salePrice', 'purchasePrice', 'quantity', 'status'],
    filters: enabledFilter,
  }),
  options: endpoint({
    route: 'GET /list/item-options',
    summary: summaryText.pickItem,
    access: billers,
    input: z.strictObject(optionQuery),
    output: z.array(itemOption),
  }),
};
