import * as z from 'zod/mini';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { crudEndpoints } from '../../core/crud.ts';
import { billers } from '../../core/endpoint.ts';
import { clearable, day, optionalLongText, positive, reference } from '../../core/scalars.ts';
import { option, rangeFilters, recordFields } from '../../core/shapes.ts';

const transfer = z.object({
  ...recordFields,
  date: day,
  fromAccount: option,
  toAccount: option,
  /** What left, in the currency of the account that it left. */
  amount: z.number(),
  currency: option,
  /** What arrived, in the currency of the account that it reached. */
  toAmount: z.number(),
  toCurrency: option,
  paymentMethod: option,
  notes: z.string(),
});

export type Transfer = z.output<typeof transfer>;

export const endpoints = crudEndpoints({
  path: '/transfers',
  names: recordNames.transfers,
  access: billers,
  fields: {
    date: z.optional(day),
    fromAccount: z.optional(reference),
    toAccount: reference,
    amount: positive,
    /** Converted at today's rates when left out. */
    toAmount: clearable(positive),
    paymentMethod: z.optional(reference),
    notes: optionalLongText,
  },
  record: transfer,
  row: transfer,
  sorts: ['id', 'date', 'fromAccount', 'toAccount', 'amount', 'paymentMethod', 'notes'],
  filters: { ...rangeFilters, account: z.optional(reference) },
});
