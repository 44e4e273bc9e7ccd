import * as z from 'zod/mini';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { crudEndpoints } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { clearable, day, decimal, flag, optionalLine, optionalLongText, reference } from '../../core/scalars.ts';
import { enabledStatus, option, optionalFile, rangeFilters, recordFields } from '../../core/shapes.ts';

export const revenue = z.object({
  ...recordFields,
  date: day,
  /** In the invoice's currency. A refund is negative. */
  amount: z.number(),
  currency: option,
  /** What the bank booked, in the account's currency. */
  accountAmount: z.number(),
  /** Null for money on account, and for a refund of it. */
  invoice: z.nullable(option),
  onAccount: z.boolean(),
  /** The VAT that money on account includes. */
  tax: z.nullable(option),
  /** What has been neither applied nor refunded, of money on account. */
  creditLeft: z.number(),
  customer: option,
  account: option,
  category: option,
  paymentMethod: option,
  description: z.string(),
  reference: z.string(),
  attachment: z.nullable(z.string()),
  status: enabledStatus,
});

export type Revenue = z.output<typeof revenue>;

const crud = crudEndpoints({
  path: '/revenues',
  names: recordNames.revenues,
  access: billers,
  fields: {
    /** Required, unless the money is `onAccount`. */
    invoice: clearable(reference),
    /** It has no invoice yet, and becomes the customer's credit. */
    onAccount: z.optional(flag),
    /** Of money on account. By default the customer's own, or that of their last sale. */
    tax: clearable(reference),
    /** The invoice's; another is refused. */
    customer: z.optional(reference),
    /** The invoice's too. On account, the customer's when left out. */
    currency: z.optional(reference),
    date: z.optional(day),
    /** All that is due when left out. */
    amount: z.optional(decimal),
    accountAmount: clearable(decimal),
    account: z.optional(reference),
    category: z.optional(reference),
    paymentMethod: z.optional(reference),
    description: optionalLongText,
    reference: optionalLine,
    attachment: optionalFile,
    /** Accepts more than is due. */
    overpay: z.optional(flag),
  },
  record: revenue,
  row: revenue,
  sorts: ['id', 'date', 'invoice', 'amount', 'customer', 'category', 'account'],
  filters: {
    ...rangeFilters,
    /** Only money on account, and its refunds. */
    onAccount: z.optional(flag),
    invoice: z.optional(reference),
    customer: z.optional(reference),
    category: z.optional(reference),
    account: z.optional(reference),
  },
});

export const endpoints = {
  ...crud,
  create: endpoint({
    ...crud.create,
    route: 'POST /invoice/{invoice}/revenues',
    aliases: ['POST /invoices/{invoice}/revenues', 'POST /revenues'],
  }),
  delete: endpoint({ ...crud.delete, aliases: ['DELETE /revenue/{id}'] }),
};
