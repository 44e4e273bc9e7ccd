import * as z from 'zod/mini';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { crudEndpoints } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { blankable, decimal, filled, flag, forms, line, optionalLine, reference } from '../../core/scalars.ts';
import {
  bit,
  enabledFilter,
  enabledStatus,
  option,
  optionQuery,
  rangeFilters,
  recordFields,
} from '../../core/shapes.ts';

const account = z.object({
  ...recordFields,
  name: z.string(),
  number: z.string(),
  currency: option,
  balance: z.number(),
  openingBalance: z.number(),
  hasTransactions: z.boolean(),
  bankName: z.string(),
  bankPhone: z.string(),
  bankAddress: z.string(),
  accountCode: z.string(),
  isdefault: bit,
  status: enabledStatus,
});

const crud = crudEndpoints({
  path: '/accounts',
  names: recordNames.accounts,
  access: billers,
  fields: {
    name: filled(forms.name),
    number: line,
    currency: z.optional(reference),
    /** The opening balance. It is fixed once the account has transactions. */
    balance: decimal,
    bankName: line,
    bankPhone: filled(forms.phone),
    bankAddress: line,
    accountCode: blankable(forms.code, 20),
    isdefault: z.optional(flag),
    status: z.optional(flag),
  },
  record: account,
  row: account,
  sorts: ['id', 'name', 'number', 'currency', 'balance', 'bankName', 'status', 'created', 'updated'],
  filters: { ...enabledFilter, ...rangeFilters },
});

/** The account made at set-up has none of these. They may stay blank, but cannot be blanked. */
const maybeStillBlank = {
  number: optionalLine,
  bankName: optionalLine,
  bankPhone: blankable(forms.phone),
  bankAddress: optionalLine,
};

export const endpoints = {
  ...crud,
  update: endpoint({ ...crud.update, input: z.extend(crud.update.input, maybeStillBlank) }),
  options: endpoint({
    route: 'GET /list/account-options',
    summary: summaryText.pickAccount,
    access: billers,
    input: z.strictObject(optionQuery),
    output: z.array(z.extend(option, { currency: option })),
  }),
};
