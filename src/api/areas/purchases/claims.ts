import * as z from 'zod/mini';
import { limits } from '../../../domain/limits.ts';
import { claimStatuses } from '../../../domain/purchases/claims.ts';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { byId, crudEndpoints, identified } from '../../core/crud.ts';
import { billers, endpoint, everyone } from '../../core/endpoint.ts';
import {
  clearable,
  day,
  flag,
  month,
  notNegative,
  oneOf,
  optionalLine,
  positive,
  reference,
  upTo,
} from '../../core/scalars.ts';
import { option, optionalFile, optionQuery, rangeFilters, recordFields } from '../../core/shapes.ts';

export const claimRow = z.object({
  ...recordFields,
  consultant: option,
  date: day,
  description: z.string(),
  /** What the consultant is owed, VAT included. */
  amount: z.number(),
  /** The part of it that the firm recovers. */
  vat: z.number(),
  /** Always the default one. */
  currency: option,
  km: z.nullable(z.number()),
  mileageRate: z.nullable(z.number()),
  category: z.nullable(option),
  agreement: z.nullable(option),
  rebill: z.boolean(),
  status: z.enum(claimStatuses),
  /** The day on which it counts in the books, once it is approved. */
  bookedOn: z.nullable(day),
  paidOn: z.nullable(day),
  returnReason: z.string(),
  attachment: z.nullable(z.string()),
});

const claim = z.extend(claimRow, {
  /** The one that rebills it, for whoever may read invoices. */
  invoice: z.nullable(option),
  /** The expense that paid it, for whoever may read those. */
  payment: z.nullable(option),
});

export type ClaimRow = z.output<typeof claimRow>;
export type Claim = z.output<typeof claim>;

export const endpoints = {
  ...crudEndpoints({
    path: '/claims',
    names: recordNames.claims,
    access: everyone,
    fields: {
      consultant: z.optional(reference),
      date: z.optional(day),
      description: optionalLine,
      amount: clearable(positive),
      vat: clearable(notNegative),
      /** In place of an amount and a receipt. */
      km: clearable(upTo(limits.claimKilometres)),
      category: clearable(reference),
      agreement: clearable(reference),
      rebill: z.optional(flag),
      attachment: optionalFile,
    },
    record: claim,
    row: claimRow,
    sorts: ['id', 'date', 'consultant', 'description', 'amount', 'agreement', 'status', 'created', 'updated'],
    filters: {
      ...rangeFilters,
      status: z.optional(oneOf(claimStatuses)),
      month: z.optional(month),
      consultant: z.optional(reference),
      agreement: z.optional(reference),
    },
  }),
  /** Those who see only their own claims get the agreements that they can book time on, or have. */
  agreementOptions: endpoint({
    route: 'GET /list/claim-agreement-options',
    summary: summaryText.pickClaimAgreement,
    access: everyone,
    input: z.strictObject(optionQuery),
    output: z.array(z.extend(option, { customer: option })),
  }),
  submit: endpoint({
    route: 'PUT /claims/{id}/submit',
    summary: summaryText.submitClaim,
    access: everyone,
    input: byId,
    output: claim,
  }),
  approve: endpoint({
    route: 'PUT /claims/{id}/approve',
    summary: summaryText.approveClaim,
    access: billers,
    input: byId,
    output: claim,
  }),
  return: endpoint({
    route: 'PUT /claims/{id}/return',
    summary: summaryText.returnClaim,
    access: billers,
    input: z.strictObject({ ...identified, reason: optionalLine }),
    output: claim,
    takesNoRecord: true,
  }),
  /** Records an expense of the claim's amount. Deleting that makes the claim unpaid again. */
  pay: endpoint({
    route: 'POST /claims/{id}/pay',
    summary: summaryText.payClaim,
    access: billers,
    input: z.strictObject({
      ...identified,
      date: z.optional(day),
      account: z.optional(reference),
      paymentMethod: z.optional(reference),
      reference: optionalLine,
    }),
    output: claim,
    takesNoRecord: true,
  }),
};
