import * as z from 'zod/mini';
import { limits } from '../../../domain/limits.ts';
import { quoteStates } from '../../../domain/sales/quote-state.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import { frequencies, serviceKinds, serviceUnits } from '../../../domain/work/services.ts';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { ruleText } from '../../../i18n/core/rules.ts';
import { crudEndpoints, identified } from '../../core/crud.ts';
import { billers, endpoint, everyone } from '../../core/endpoint.ts';
import {
  blankable,
  clearable,
  coded,
  day,
  decimal,
  flag,
  forms,
  line,
  month,
  oneOf,
  optionalLine,
  optionalLongText,
  positive,
  reference,
  upTo,
} from '../../core/scalars.ts';
import {
  attachment,
  attachments,
  option,
  optionQuery,
  options,
  rangeFilters,
  recordFields,
  taxOption,
} from '../../core/shapes.ts';
import { notEmpty } from '../../core/validate.ts';
import { dueTerms } from '../reference/customer-terms.ts';
import { generatedInvoices, invoice } from '../sales/invoices.ts';

const status = coded(AgreementStatus);

const row = z.object({
  ...recordFields,
  number: z.string(),
  orderNumber: z.string(),
  /** Blank for the customer's. */
  terms: z.string(),
  customer: option,
  customerCategory: option,
  supplier: z.nullable(option),
  supplierCategory: z.nullable(option),
  /** That of its purchase prices. Null where it is the agreement's own. */
  purchaseCurrency: z.nullable(option),
  inHouse: z.boolean(),
  currency: option,
  start: day,
  end: day,
  status: z.literal([0, 1, 2]),
  subtotal: z.number(),
  tax: z.number(),
  discount: z.number(),
  total: z.number(),
  notes: z.string(),
  /** Null for one that was made Active or Closed without being accepted or declined. */
  quote: z.nullable(z.literal(quoteStates)),
  validUntil: z.nullable(day),
  quoteText: z.string(),
  /** When its quote was last mailed. */
  sentOn: z.nullable(day),
  acceptedOn: z.nullable(day),
  declinedOn: z.nullable(day),
  declineReason: z.string(),
  /** Whether it was billed whole. */
  invoiceGenerated: z.boolean(),
});

export const agreement = z.extend(row, {
  services: z.array(
    z.object({
      id: z.number(),
      reference: z.string(),
      name: z.string(),
      quantity: z.number(),
      purchasePrice: z.number(),
      salePrice: z.number(),
      customerTax: z.nullable(taxOption),
      supplierTax: z.nullable(taxOption),
      consultant: z.nullable(option),
      total: z.number(),
      /** 0 unless its unit is the day. */
      daysBooked: z.number(),
      /** Its prices are then fixed. */
      invoiced: z.boolean(),
      kind: z.literal(serviceKinds),
      unit: z.literal(serviceUnits),
      every: z.nullable(z.literal(frequencies)),
      ahead: z.boolean(),
      /** In its own unit. */
      booked: z.number(),
      /** Its own prices hold until the first. */
      rateChanges: z.array(z.object({ from: day, salePrice: z.number(), purchasePrice: z.number() })),
    }),
  ),
  milestones: z.array(
    z.object({
      id: z.number(),
      name: z.string(),
      percent: z.number(),
      date: z.nullable(day),
      reachedOn: z.nullable(day),
      /** Its share of the fixed prices, before tax. */
      amount: z.number(),
      invoiced: z.boolean(),
    }),
  ),
  attachments: z.array(attachment),
  /** Before tax. `billed` is what its generated invoices come to, drafts included, less their credit notes. */
  ordered: z.number(),
  billed: z.number(),
  leftToBill: z.number(),
  /** Before tax, less their credit notes. `left` is what no invoice, issued or not, has deducted. */
  deposits: z.array(
    z.object({
      id: z.number(),
      number: z.string(),
      date: day,
      status: invoice.shape.status,
      amount: z.number(),
      left: z.number(),
    }),
  ),
  /** The same over those that are issued. */
  depositsTaken: z.number(),
  depositsLeft: z.number(),
  /** Whether anything is left that one invoice could bill whole. */
  billable: z.boolean(),
});

export type AgreementRow = z.output<typeof row>;
export type Agreement = z.output<typeof agreement>;

/** With an `id` it changes that service, and keeps the fields left out. Without, it adds one and needs a name. */
const service = z.strictObject({
  id: clearable(reference),
  reference: optionalLine,
  name: optionalLine,
  quantity: z.optional(upTo(1_000_000)),
  purchasePrice: z.optional(decimal),
  salePrice: z.optional(decimal),
  customerTax: clearable(reference),
  supplierTax: clearable(reference),
  consultant: clearable(reference),
  kind: z.optional(oneOf(serviceKinds)),
  unit: z.optional(oneOf(serviceUnits)),
  every: clearable(oneOf(frequencies)),
  ahead: z.optional(flag),
});

/** It is the stored one of that `id`, or else of that name. With no date, it waits until it is reached. */
const milestone = z.strictObject({ id: clearable(reference), name: line, percent: positive, date: clearable(day) });

const services = z.array(service).check(z.maxLength(limits.linesPerDocument));
const toDelete = clearable(z.array(reference).check(z.maxLength(limits.linesPerDocument)));

const crud = crudEndpoints({
  path: '/agreements',
  names: recordNames.agreements,
  access: billers,
  fields: {
    number: blankable(forms.code),
    /** The customer's purchase order, which its invoices quote. */
    orderNumber: optionalLine,
    terms: dueTerms,
    customer: reference,
    customerCategory: z.optional(reference),
    supplier: clearable(reference),
    supplierCategory: clearable(reference),
    purchaseCurrency: clearable(reference),
    inHouse: z.optional(flag),
    currency: z.optional(reference),
    start: z.optional(day),
    end: z.optional(day),
    status: z.optional(status),
    notes: optionalLongText,
    /** The last day of its quote. By default, 30 days after a Draft is created. */
    validUntil: clearable(day),
    /** Printed on its PDF, which the notes are not. */
    quoteText: optionalLongText,
    services: services.check(notEmpty(ruleText.serviceRequired)),
    servicesToDelete: toDelete,
    /** They replace the stored ones. */
    milestones: z.optional(z.array(milestone).check(z.maxLength(limits.milestonesPerAgreement))),
    attachments,
    attachmentsToDelete: toDelete,
  },
  record: agreement,
  row,
  sorts: ['id', 'number', 'customer', 'supplier', 'start', 'end', 'total', 'status', 'created', 'updated'],
  filters: {
    ...rangeFilters,
    quote: z.optional(oneOf(quoteStates)),
    status: z.optional(status),
    customer: z.optional(reference),
    supplier: z.optional(reference),
  },
});

/** No price is in it, so that consultants can be given it. */
const serviceOption = z.extend(option, {
  agreement: option,
  reference: z.string(),
  unit: z.literal(serviceUnits),
  /** The agreement's dates. */
  start: day,
  end: day,
});

export const endpoints = {
  ...crud,
  update: endpoint({ ...crud.update, input: z.extend(crud.update.input, { services: z.optional(services) }) }),
  options: endpoint({
    route: 'GET /agreements/options',
    summary: summaryText.pickAgreement,
    access: everyone,
    input: z.strictObject({ ...optionQuery, customer: z.optional(reference), supplier: z.optional(reference) }),
    output: options,
  }),
  /** With a `month`, only the services of agreements that run in it; with a `consultant`, only those open to them. */
  serviceOptions: endpoint({
    route: 'GET /agreements/services/options',
    aliases: ['GET /services/options'],
    summary: summaryText.pickService,
    access: everyone,
    input: z.strictObject({
      ...optionQuery,
      customer: z.optional(reference),
      agreement: z.optional(reference),
      consultant: z.optional(reference),
      month: z.optional(month),
    }),
    output: z.array(serviceOption),
  }),
  /** `undo` takes it back, while it is not invoiced. */
  reach: endpoint({
    route: 'POST /agreements/{id}/reach',
    summary: summaryText.reachMilestone,
    access: billers,
    input: z.strictObject({ ...identified, name: line, date: z.optional(day), undo: z.optional(flag) }),
    output: agreement,
    takesNoRecord: true,
  }),
  changeRate: endpoint({
    route: 'POST /agreements/{id}/change-rate',
    summary: summaryText.changeRate,
    access: billers,
    input: z.strictObject({
      ...identified,
      service: reference,
      from: day,
      salePrice: decimal,
      purchasePrice: z.optional(decimal),
    }),
    output: agreement,
    takesNoRecord: true,
  }),
  /** By default a Draft that starts the day after, and lasts as long. */
  renew: endpoint({
    route: 'POST /agreements/{id}/renew',
    summary: summaryText.renewAgreement,
    access: billers,
    input: z.strictObject({
      ...identified,
      start: z.optional(day),
      end: z.optional(day),
      number: blankable(forms.code),
      orderNumber: optionalLine,
      status: z.optional(status),
    }),
    output: agreement,
    creates: true,
    takesNoRecord: true,
  }),
  /** Takes a `percent` of all that was ordered, or an `amount` before tax. */
  deposit: endpoint({
    route: 'POST /agreements/{id}/deposit',
    summary: summaryText.takeDeposit,
    access: billers,
    input: z.strictObject({
      ...identified,
      percent: z.optional(upTo(100)),
      amount: z.optional(positive),
      date: z.optional(day),
      duedate: z.optional(day),
    }),
    output: invoice,
    takesNoRecord: true,
  }),
  generateInvoices: endpoint({
    route: 'POST /agreements/{id}/generate-invoices',
    aliases: ['PUT /agreements/{id}/generate-invoices'],
    summary: summaryText.invoiceWholeAgreement,
    access: billers,
    input: z.strictObject({ ...identified, date: z.optional(day) }),
    output: generatedInvoices,
  }),
};
