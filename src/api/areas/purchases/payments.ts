import * as z from 'zod/mini';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { crudEndpoints } from '../../core/crud.ts';
import { billers } from '../../core/endpoint.ts';
import { clearable, day, decimal, optionalLine, optionalLongText, positive, reference } from '../../core/scalars.ts';
import { option, optionalFile, rangeFilters, recordFields } from '../../core/shapes.ts';

const expense = z.object({
  ...recordFields,
  date: day,
  /** VAT included. Money that came back is negative. */
  amount: z.number(),
  /** The part of the amount that is VAT. */
  vat: z.number(),
  currency: option,
  /** What the bank booked, in the account's currency. */
  accountAmount: z.number(),
  account: option,
  category: option,
  paymentMethod: option,
  reference: z.string(),
  notes: z.string(),
  attachment: z.nullable(z.string()),
  /** The expense claim that it pays, which holds the cost and its VAT. */
  claim: z.nullable(option),
  /** The same for a supplier's bill. */
  bill: z.nullable(option),
});

/** `user` is the supplier or the vendor. */
const contactPayment = z.extend(expense, { user: option, agreement: option });

export type Expense = z.output<typeof expense>;
export type ContactPayment = z.output<typeof contactPayment>;

const fields = {
  date: z.optional(day),
  amount: decimal,
  vat: clearable(decimal),
  currency: z.optional(reference),
  accountAmount: clearable(decimal),
  account: z.optional(reference),
  category: z.optional(reference),
  paymentMethod: z.optional(reference),
  reference: optionalLine,
  notes: optionalLongText,
  attachment: optionalFile,
};

const sorts = [
  'id',
  'date',
  'amount',
  'account',
  'currency',
  'category',
  'paymentMethod',
  'reference',
  'notes',
] as const;

const filters = { ...rangeFilters, category: z.optional(reference), account: z.optional(reference) };

export const expenseEndpoints = {
  ...crudEndpoints({
    path: '/expenses',
    names: recordNames.expenses,
    access: billers,
    fields,
    record: expense,
    row: expense,
    sorts,
    filters,
  }),
};

const income = z.omit(expense, { vat: true, claim: true, bill: true });
export type OtherIncome = z.output<typeof income>;
const { vat, ...incomeFields } = fields;

/** Money in that no invoice stands for. */
export const incomeEndpoints = {
  ...crudEndpoints({
    path: '/other-income',
    names: recordNames.otherIncome,
    access: billers,
    fields: { ...incomeFields, amount: positive, accountAmount: clearable(positive), category: reference },
    record: income,
    row: income,
    sorts,
    filters,
  }),
};

const toContacts = {
  access: billers,
  fields: { ...fields, user: reference, agreement: z.optional(reference) },
  record: contactPayment,
  row: contactPayment,
  sorts: [...sorts, 'user', 'agreement'] as const,
  filters: { ...filters, user: z.optional(reference), agreement: z.optional(reference) },
};

export const supplierPaymentEndpoints = {
  ...crudEndpoints({
    ...toContacts,
    path: '/payments/suppliers',
    names: recordNames.supplierPayments,
  }),
};

export const vendorPaymentEndpoints = {
  ...crudEndpoints({
    ...toContacts,
    path: '/payments/vendors',
    names: recordNames.vendorPayments,
  }),
};
