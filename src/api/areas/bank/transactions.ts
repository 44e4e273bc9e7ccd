import * as z from 'zod/mini';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { byId, listInput, pageOf } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { day, reference } from '../../core/scalars.ts';
import { option, rangeFilters, recordFields } from '../../core/shapes.ts';

const transaction = z.object({
  ...recordFields,
  account: option,
  currency: option,
  /** In the account's currency. Money out is negative. */
  amount: z.number(),
  date: day,
  /** A transfer has none. */
  category: z.nullable(option),
  paymentMethod: option,
  reference: z.string(),
  description: z.string(),
  /** The record that it stands for, and through which it is changed. */
  source: z.object({
    type: z.enum(['revenue', 'expense', 'supplier-payment', 'vendor-payment', 'transfer', 'other-income']),
    id: z.number(),
  }),
});

export type Transaction = z.output<typeof transaction>;

export const endpoints = {
  list: endpoint({
    route: 'GET /transactions',
    summary: summaryText.listTransactions,
    access: billers,
    input: listInput(
      ['id', 'account', 'currency', 'amount', 'date', 'category', 'paymentMethod', 'reference', 'created'],
      { ...rangeFilters, account: z.optional(reference), category: z.optional(reference) },
    ),
    output: pageOf(transaction),
  }),
  get: endpoint({
    route: 'GET /transactions/{id}',
    summary: summaryText.readTransaction,
    access: billers,
    input: byId,
    output: transaction,
  }),
};
