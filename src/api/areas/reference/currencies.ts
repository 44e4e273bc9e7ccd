import * as z from 'zod/mini';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { crudEndpoints } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { filled, flag, forms, integer, oneOf, positive } from '../../core/scalars.ts';
import { bit, enabledFilter, enabledStatus, optionQuery, options, recordFields } from '../../core/shapes.ts';

const currency = z.object({
  ...recordFields,
  name: z.string(),
  code: z.string(),
  rate: z.number(),
  precision: z.number(),
  symbol: z.string(),
  symbolPosition: z.enum(['left', 'right']),
  decimalMark: z.string(),
  thousandSeparator: z.string(),
  isdefault: bit,
  status: enabledStatus,
});

export const endpoints = {
  ...crudEndpoints({
    path: '/currencies',
    names: recordNames.currencies,
    access: billers,
    fields: {
      name: filled(forms.name),
      code: filled(forms.letters, 10),
      rate: positive,
      precision: integer(0, 4),
      symbol: filled(forms.code, 10),
      symbolPosition: oneOf(['left', 'right']),
      decimalMark: oneOf(['.', ',']),
      thousandSeparator: oneOf([',', '.', ' ', "'", '\u00a0', '\u202f']),
      isdefault: z.optional(flag),
      status: z.optional(flag),
    },
    record: currency,
    row: currency,
    sorts: ['id', 'name', 'code', 'rate', 'status'],
    filters: enabledFilter,
  }),
  options: endpoint({
    route: 'GET /list/currency-options',
    summary: summaryText.pickCurrency,
    access: billers,
    input: z.strictObject(optionQuery),
    output: options,
  }),
};
