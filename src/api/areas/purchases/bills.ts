import * as z from 'zod/mini';
import { limits } from '../../../domain/limits.ts';
import { refusalCodes } from '../../../domain/platform/statuses.ts';
import { billKinds, billStatuses } from '../../../domain/purchases/bills.ts';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { byId, crudEndpoints, identified } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import {
  blankable,
  clearable,
  day,
  decimal,
  filled,
  flag,
  forms,
  line,
  longText,
  month,
  notNegative,
  oneOf,
  optionalLine,
  optionalLongText,
  positive,
  reference,
} from '../../core/scalars.ts';
import {
  done,
  download,
  notice,
  option,
  optionalFile,
  optionQuery,
  rangeFilters,
  recordFields,
  taxOption,
  upload,
} from '../../core/shapes.ts';

/** A credit note's amounts are positive too: `kind` tells which way they go. */
const row = z.object({
  ...recordFields,
  kind: z.enum(billKinds),
  number: z.string(),
  supplier: option,
  date: day,
  duedate: day,
  currency: option,
  net: z.number(),
  vat: z.number(),
  total: z.number(),
  prepaid: z.number(),
  amountDue: z.number(),
  status: z.enum(billStatuses),
  category: option,
  agreement: z.nullable(option),
  /** That of the work. With no agreement, the bill is for all that its supplier did in it. */
  month: z.nullable(month),
  /** Before tax: approved days × the purchase price, less the other bills for them. Null where nothing is checked. */
  expected: z.nullable(z.number()),
  /** What the supplier asks for beyond that, or with less than zero below it. */
  difference: z.nullable(z.number()),
  differenceDays: z.nullable(z.number()),
  /** The payment run that is paying it. */
  run: z.nullable(option),
  iban: z.string(),
  /** Whether its IBAN is not the supplier's, and nobody has confirmed it. */
  ibanHeld: z.boolean(),
  imported: z.boolean(),
  attachment: z.nullable(z.string()),
});

const bill = z.extend(row, {
  supplierKind: z.enum(['supplier', 'vendor']),
  orderNumber: z.string(),
  corrects: z.nullable(option),
  bic: z.string(),
  ibanConfirmedBy: z.nullable(option),
  /** What a transfer quotes, if not the number. */
  reference: z.string(),
  goods: z.boolean(),
  vatOnDebits: z.boolean(),
  /** The day on which it counts in the books, once it is approved. */
  bookedOn: z.nullable(day),
  /** Why it was refused. */
  reason: z.string(),
  notes: z.string(),
  services: z.array(
    z.object({
      name: z.string(),
      quantity: z.number(),
      price: z.number(),
      /** Null on a line that was read from a file, which has only its `rate`. */
      tax: z.nullable(taxOption),
      rate: z.number(),
      net: z.number(),
    }),
  ),
  vatBreakdown: z.array(z.object({ category: z.string(), rate: z.number(), base: z.number(), vat: z.number() })),
  /** Each is a payment, or a credit note set against a bill. */
  settlements: z.array(
    z.object({
      date: day,
      amount: z.number(),
      payment: z.nullable(z.extend(option, { kind: z.enum(['expense', 'supplier', 'vendor']) })),
      against: z.nullable(option),
    }),
  ),
  findings: z.array(notice),
});

export type BillRow = z.output<typeof row>;
export type SupplierBill = z.output<typeof bill>;

const billLine = z.strictObject({
  name: z.optional(longText),
  quantity: z.optional(decimal),
  price: z.optional(decimal),
  tax: clearable(reference),
});

export const endpoints = {
  ...crudEndpoints({
    path: '/bills',
    names: recordNames.bills,
    access: billers,
    fields: {
      kind: z.optional(oneOf(billKinds)),
      supplier: reference,
      number: filled(forms.code),
      date: z.optional(day),
      duedate: clearable(day),
      currency: z.optional(reference),
      services: z.array(billLine).check(z.maxLength(limits.linesPerDocument)),
      /** The supplier's own figures, where it rounds otherwise. */
      vat: clearable(notNegative),
      total: clearable(notNegative),
      prepaid: clearable(notNegative),
      category: clearable(reference),
      /** A new bill that leaves these two out is matched to its work. */
      agreement: clearable(reference),
      month: clearable(month),
      orderNumber: optionalLine,
      corrects: clearable(reference),
      iban: blankable(forms.bankDetail),
      reference: optionalLine,
      goods: z.optional(flag),
      vatOnDebits: z.optional(flag),
      notes: optionalLongText,
      attachment: optionalFile,
    },
    record: bill,
    row,
    sorts: [
      'id',
      'number',
      'supplier',
      'date',
      'duedate',
      'net',
      'total',
      'amountDue',
      'status',
      'month',
      'created',
      'updated',
    ],
    filters: {
      ...rangeFilters,
      status: z.optional(oneOf(billStatuses)),
      kind: z.optional(oneOf(billKinds)),
      supplier: z.optional(reference),
      agreement: z.optional(reference),
      month: z.optional(month),
    },
  }),
  options: endpoint({
    route: 'GET /list/bill-options',
    summary: summaryText.pickBill,
    access: billers,
    input: z.strictObject({ ...optionQuery, supplier: z.optional(reference), open: z.optional(flag) }),
    output: z.array(z.extend(option, { supplier: option, amountDue: z.number(), currency: option })),
  }),
  /** A bill that is already there is answered as it is, with the notice `unchanged`. */
  import: endpoint({
    route: 'POST /bill-imports',
    summary: summaryText.importBill,
    access: billers,
    input: z.strictObject({
      file: upload,
      supplier: z.optional(reference),
      createSupplier: z.optional(flag),
      dryRun: z.optional(flag),
    }),
    output: bill,
    takesNoRecord: true,
  }),
  approve: endpoint({
    route: 'PUT /bills/{id}/approve',
    summary: summaryText.approveBill,
    access: billers,
    /** With `strict`, one that asks for more than is expected, or repeats a number, is refused as `doubtful`. */
    input: z.strictObject({ ...identified, strict: z.optional(flag) }),
    output: bill,
  }),
  refuse: endpoint({
    route: 'PUT /bills/{id}/refuse',
    summary: summaryText.refuseBill,
    access: billers,
    /** `code` is what a platform is told, for a bill that came through one. */
    input: z.strictObject({ ...identified, reason: line, code: z.optional(oneOf(refusalCodes)) }),
    output: bill,
    takesNoRecord: true,
  }),
  pay: endpoint({
    route: 'POST /bills/{id}/pay',
    summary: summaryText.payBill,
    access: billers,
    input: z.strictObject({
      ...identified,
      amount: clearable(positive),
      date: z.optional(day),
      account: z.optional(reference),
      accountAmount: clearable(positive),
      paymentMethod: z.optional(reference),
      reference: optionalLine,
      /** In place of all those: a payment that is already recorded, and that then carries no cost of its own. */
      payment: clearable(reference),
    }),
    output: bill,
    takesNoRecord: true,
  }),
  apply: endpoint({
    route: 'PUT /bills/{id}/apply',
    summary: summaryText.applyBill,
    access: billers,
    input: byId,
    output: bill,
  }),
  confirmIban: endpoint({
    route: 'PUT /bills/{id}/confirm-iban',
    summary: summaryText.confirmBillIban,
    access: billers,
    input: byId,
    output: bill,
  }),
  export: endpoint({
    route: 'GET /bills/{id}/original',
    summary: summaryText.exportBill,
    access: billers,
    input: byId,
    output: download,
  }),
  /** Mails each supplier whose bill is awaited the figures of its approved days. */
  request: endpoint({
    route: 'POST /bill-requests',
    summary: summaryText.requestBills,
    access: billers,
    input: z.strictObject({ month, supplier: z.optional(reference) }),
    output: z.extend(done, { suppliers: z.array(option) }),
  }),
};
