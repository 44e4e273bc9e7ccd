import * as z from 'zod/mini';
import { DiscountType, vatCategories } from '../../../domain/documents/totals.ts';
import { lineUnits } from '../../../domain/documents/units.ts';
import { limits } from '../../../domain/limits.ts';
import { statusNames } from '../../../domain/platform/statuses.ts';
import { invalid } from '../../../domain/problem.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { ruleText } from '../../../i18n/core/rules.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { languages } from '../../../i18n/text.ts';
import { crudEndpoints, identified } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import {
  blankable,
  clearable,
  coded,
  day,
  decimal,
  flag,
  forms,
  longText,
  notNegative,
  oneOf,
  optionalLine,
  optionalLongText,
  reference,
  scalar,
} from '../../core/scalars.ts';
import { sentCopyFields } from '../../core/sent-copy.ts';
import {
  attachment,
  attachments,
  done,
  download,
  notice,
  option,
  optionQuery,
  rangeFilters,
  recordFields,
  taxOption,
} from '../../core/shapes.ts';
import { notEmpty } from '../../core/validate.ts';

const status = z.literal([0, 1, 2, 3, 4, 5]);
const supplies = ['services', 'goods', 'both'] as const;

const invoiceOption = z.extend(option, { amountDue: z.number(), currency: option });
export type InvoiceOption = z.output<typeof invoiceOption>;

/** Where a document stands at the e-invoice platform. */
export const platformStatus = z.object({
  /** Of the French lifecycle, such as 210. Null until the platform gives one. */
  code: z.nullable(z.number()),
  /** Never translated, such as `refused` or `waiting`. For an unknown code, that code. */
  name: z.string(),
  label: z.string(),
  reason: z.nullable(z.string()),
  /** Set while it waits for the seller to do something. */
  nextStep: z.nullable(z.string()),
});

export type PlatformStatus = z.output<typeof platformStatus>;

const platformFilters = [...statusNames, 'none', 'troubled'];

const row = z.object({
  ...recordFields,
  invoiceNumber: z.string(),
  orderNumber: z.string(),
  customer: option,
  /** Only an invoice imported from an earlier tool has none. */
  agreement: z.nullable(option),
  currency: option,
  category: option,
  issuedate: day,
  duedate: day,
  status,
  subtotal: z.number(),
  tax: z.number(),
  discount: z.number(),
  total: z.number(),
  /** Payments less refunds, with what was paid before an import, and credit applied less credit passed on. */
  amountPaid: z.number(),
  amountDue: z.number(),
  overpaid: z.number(),
  credited: z.number(),
  writeOff: z.number(),
  paidBefore: z.number(),
  settledOn: z.nullable(day),
  /** A deposit is no sale: later invoices of its agreement deduct it. */
  kind: z.enum(['invoice', 'deposit']),
  /** What it deducts of deposits, before tax, less what its credit notes gave back. */
  deducted: z.number(),
  /** Null unless it was transmitted. */
  platformStatus: z.nullable(platformStatus),
});

export const party = z.object({
  name: z.string(),
  contactName: z.string(),
  address: z.string(),
  address2: z.string(),
  postalCode: z.string(),
  city: z.string(),
  country: z.string(),
  email: z.string(),
  phone: z.string(),
  registration: z.string(),
  vatNumber: z.string(),
  legalForm: z.string(),
  capital: z.string(),
  rcs: z.string(),
  iban: z.string(),
  bic: z.string(),
  buyerReference: z.string(),
  eAddress: z.string(),
});

export const vatBreakdown = z.array(
  z.object({ category: z.enum(vatCategories), rate: z.number(), base: z.number(), vat: z.number() }),
);

export const invoiceLine = z.object({
  id: z.number(),
  reference: z.string(),
  name: z.string(),
  quantity: z.number(),
  detail: z.string(),
  unit: z.enum(lineUnits),
  price: z.number(),
  tax: z.nullable(taxOption),
  net: z.number(),
  taxAmount: z.number(),
  total: z.number(),
  /** The deposit invoice that it deducts. */
  deposit: z.nullable(option),
});

export const invoice = z.extend(row, {
  seller: party,
  buyer: party,
  /** Those that gave the due date. Blank where it was typed. */
  terms: z.string(),
  /** Of its PDF and its mail. */
  language: z.enum(languages),
  serviceStart: z.nullable(day),
  serviceEnd: z.nullable(day),
  supply: z.enum(supplies),
  /** The timesheet that it bills. */
  timesheet: z.nullable(option),
  /** All that it bills. `timesheet` is the first. */
  timesheets: z.array(option),
  exchangeRate: z.number(),
  discountType: z.nullable(z.literal([1, 2])),
  discountValue: z.number(),
  vatBreakdown,
  notes: z.string(),
  services: z.array(invoiceLine),
  attachments: z.array(attachment),
  /** What is doubtful about a draft. An issued invoice has none. */
  findings: z.array(notice),
  history: z.array(z.object({ date: day, status, event: z.string(), description: z.string() })),
  payments: z.array(z.object({ id: z.number(), date: day, amount: z.number(), account: option })),
  creditNotes: z.array(z.object({ id: z.number(), number: z.string(), date: day, total: z.number() })),
  /** Credit applied to it, from another `invoice` or from money on account. What it passed on or gave back is negative. */
  creditUses: z.array(
    z.object({
      id: z.number(),
      date: day,
      amount: z.number(),
      invoice: z.nullable(option),
      revenueId: z.nullable(z.number()),
      description: z.string(),
    }),
  ),
  /** The customer's credit in its currency, while something is due. */
  customerCredit: z.number(),
  writeOffs: z.array(z.object({ id: z.number(), date: day, amount: z.number(), reason: z.string() })),
});

export type InvoiceRow = z.output<typeof row>;
export type Invoice = z.output<typeof invoice>;

/** `strict` refuses a draft that has findings, with the code `doubtful`. Left out, it is the company's setting. */
export const issuing = z.strictObject({ ...identified, strict: z.optional(flag) });

export const generatedInvoices = z.extend(done, { invoices: z.array(invoice) });

export const lineInput = z.strictObject({
  /** An item of the catalogue, which gives the line what it leaves out. */
  item: clearable(reference),
  reference: optionalLine,
  name: z.optional(longText),
  quantity: z.optional(decimal),
  /** Shown under the name. Left out, it is that of the invoice's line of the same name. */
  detail: optionalLine,
  unit: z.optional(oneOf(lineUnits)),
  price: z.optional(decimal),
  tax: clearable(reference),
  /** A line that is sent back with one is ignored, as deductions are worked out again. */
  deposit: clearable(reference),
});

export const endpoints = {
  ...crudEndpoints({
    path: '/invoices',
    names: recordNames.invoices,
    access: billers,
    fields: {
      /** The next one when left out. */
      invoiceNumber: blankable(forms.code),
      orderNumber: optionalLine,
      customer: reference,
      agreement: z.optional(reference),
      currency: z.optional(reference),
      category: z.optional(reference),
      issuedate: z.optional(day),
      duedate: z.optional(day),
      serviceStart: clearable(day),
      serviceEnd: clearable(day),
      supply: z.optional(oneOf(supplies)),
      discountType: clearable(coded(DiscountType)),
      discountValue: clearable(notNegative),
      notes: optionalLongText,
      services: z.array(lineInput).check(z.maxLength(limits.linesPerDocument), notEmpty(ruleText.lineRequired)),
      attachments,
    },
    record: invoice,
    row,
    sorts: [
      'id',
      'invoiceNumber',
      'customer',
      'agreement',
      'contractNumber',
      'total',
      'amountDue',
      'issuedate',
      'duedate',
      'status',
      'created',
    ],
    filters: {
      ...rangeFilters,
      status: z.optional(coded(InvoiceStatus)),
      /** Only those that await money, whether late or not. */
      open: z.optional(flag),
      /** A name or a code. `none`: issued, and not transmitted. `troubled`: it has a next step. */
      platformStatus: z.optional(
        scalar<string, string | number>({ type: ['string', 'integer'] }, (value) => {
          if (platformFilters.includes(String(value)) || /^\d{1,9}$/.test(String(value))) return String(value);
          throw invalid(validationText.notOneOf({ choices: platformFilters.join(', ') }));
        }),
      ),
      customer: z.optional(reference),
      agreement: z.optional(reference),
      category: z.optional(reference),
    },
  }),
  /** The invoices that can take a payment. */
  options: endpoint({
    route: 'GET /invoices/options',
    summary: summaryText.pickInvoice,
    access: billers,
    input: z.strictObject({ ...optionQuery, customer: z.optional(reference) }),
    output: z.array(invoiceOption),
  }),
  markSent: endpoint({
    route: 'PUT /invoices/{id}/mark-sent',
    summary: summaryText.issueInvoice,
    access: billers,
    input: issuing,
    output: invoice,
  }),
  markPaid: endpoint({
    route: 'PUT /invoices/{id}/mark-paid',
    summary: summaryText.markInvoicePaid,
    access: billers,
    input: z.strictObject({ ...identified, date: z.optional(day) }),
    output: invoice,
  }),
  export: endpoint({
    route: 'POST /invoices/{id}/generate',
    summary: summaryText.exportInvoice,
    access: billers,
    input: z.strictObject({
      ...identified,
      format: z.optional(oneOf(['pdf', 'facturx', 'cii', 'ubl'])),
      ...sentCopyFields,
    }),
    output: download,
    writes: false,
  }),
};
