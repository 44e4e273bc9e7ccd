import * as z from 'zod/mini';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { crudEndpoints } from '../../core/crud.ts';
import { billers } from '../../core/endpoint.ts';
import { clearable, flag, line, reference } from '../../core/scalars.ts';
import { enabledFilter, enabledStatus, option, recordFields, taxOption } from '../../core/shapes.ts';

const bankRule = z.object({
  ...recordFields,
  contains: z.string(),
  category: option,
  tax: z.nullable(taxOption),
  account: z.nullable(option),
  status: enabledStatus,
});

export type BankRule = z.output<typeof bankRule>;

export const endpoints = crudEndpoints({
  path: '/bank-rules',
  names: recordNames.bankRules,
  access: billers,
  fields: {
    /** Looked for in a debit's label and payee, whatever their case, accents and punctuation. */
    contains: line,
    category: reference,
    /** The VAT that such a debit includes. */
    tax: clearable(reference),
    /** Left out, the rule holds in every account. */
    account: clearable(reference),
    status: z.optional(flag),
  },
  record: bankRule,
  row: bankRule,
  sorts: ['id', 'contains', 'category', 'status'],
  filters: enabledFilter,
});
