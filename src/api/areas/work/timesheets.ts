import * as z from 'zod/mini';
import { limits } from '../../../domain/limits.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import { serviceUnits } from '../../../domain/work/services.ts';
import { recordNames } from '../../../i18n/core/call-subjects.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { ruleText } from '../../../i18n/core/rules.ts';
import { byId, crudEndpoints, identified } from '../../core/crud.ts';
import { billers, endpoint, everyone } from '../../core/endpoint.ts';
import {
  blankable,
  coded,
  day,
  flag,
  forms,
  integer,
  line,
  month,
  optionalLongText,
  reference,
  upTo,
} from '../../core/scalars.ts';
import {
  download,
  option,
  optionalFile,
  optionQuery,
  options,
  rangeFilters,
  recordFields,
  uploadedFile,
} from '../../core/shapes.ts';
import { notEmpty } from '../../core/validate.ts';
import { generatedInvoices } from '../sales/invoices.ts';

const status = coded(TimesheetStatus);

export const timesheetRow = z.object({
  ...recordFields,
  number: z.string(),
  customer: option,
  consultant: option,
  month,
  /** Hours and units are not in it. */
  days: z.number(),
  status: z.literal([0, 1, 2]),
  notes: z.string(),
  attachment: z.nullable(z.string()),
  /** Whether all of its days are billed. */
  invoiceGenerated: z.boolean(),
  approvedBy: z.nullable(option),
  approvedOn: z.nullable(day),
  /** When it last went to the customer, unless its days have changed since. */
  mailedOn: z.nullable(day),
  signedCopy: z.nullable(z.string()),
  /** Null again once its days change: the copy is kept, and no longer counts. */
  signedOn: z.nullable(day),
  /** Blank unless it was returned, and not handed in since. */
  returnReason: z.string(),
});

export const timesheet = z.extend(timesheetRow, {
  /** Whether any of its time is sold. */
  billable: z.boolean(),
  /** Those that bill it, for whoever may read invoices. */
  invoices: z.array(option),
  entries: z.array(
    z.object({
      id: z.number(),
      agreement: option,
      service: option,
      dayOfMonth: z.number(),
      day: z.number(),
      invoiced: z.boolean(),
      /** What `day` counts. */
      unit: z.literal(serviceUnits),
    }),
  ),
});

export type TimesheetRow = z.output<typeof timesheetRow>;
export type Timesheet = z.output<typeof timesheet>;

const entry = z.strictObject({
  /** Follows from the service when left out. */
  agreement: z.optional(reference),
  service: reference,
  dayOfMonth: integer(1, 31),
  /** In the service's unit: at most 1 day, or 24 hours. */
  day: upTo(limits.unitsPerDate),
});

export const endpoints = {
  ...crudEndpoints({
    path: '/timesheets',
    names: recordNames.timesheets,
    access: everyone,
    fields: {
      number: blankable(forms.code),
      customer: reference,
      consultant: z.optional(reference),
      month,
      status: z.optional(status),
      notes: optionalLongText,
      attachment: optionalFile,
      entries: z.array(entry).check(z.maxLength(limits.entriesPerTimesheet), notEmpty(ruleText.entriesRequired)),
    },
    record: timesheet,
    row: timesheetRow,
    sorts: ['id', 'number', 'customer', 'consultant', 'month', 'days', 'status', 'created', 'updated'],
    /** The amount range is on days, and the date range takes the months that it touches. */
    filters: {
      ...rangeFilters,
      status: z.optional(status),
      month: z.optional(month),
      customer: z.optional(reference),
      consultant: z.optional(reference),
      invoiceGenerated: z.optional(flag),
      agreement: z.optional(reference),
    },
  }),
  consultantOptions: endpoint({
    route: 'GET /list/consultant-options',
    summary: summaryText.pickConsultant,
    access: everyone,
    /** With a customer and a month, only those who are expected there: first those who have no timesheet yet. */
    input: z.strictObject({ ...optionQuery, customer: z.optional(reference), month: z.optional(month) }),
    output: options,
  }),
  /** Those who see only their own timesheets get the customers that they have worked for, or have a service open at. */
  customerOptions: endpoint({
    route: 'GET /list/timesheet-customer-options',
    summary: summaryText.pickTimesheetCustomer,
    access: 'signed-in',
    input: z.strictObject(optionQuery),
    output: options,
  }),
  submit: endpoint({
    route: 'PUT /timesheets/{id}/submit',
    summary: summaryText.submitTimesheet,
    access: everyone,
    input: byId,
    output: timesheet,
  }),
  /** Its notices are the findings of what the timesheet will be billed on. A dry run gives only those. */
  approve: endpoint({
    route: 'PUT /timesheets/{id}/approve',
    summary: summaryText.approveTimesheet,
    access: billers,
    input: z.strictObject({ ...identified, dryRun: z.optional(flag) }),
    output: timesheet,
  }),
  reopen: endpoint({
    route: 'PUT /timesheets/{id}/reopen',
    summary: summaryText.reopenTimesheet,
    access: billers,
    input: byId,
    output: timesheet,
  }),
  return: endpoint({
    route: 'PUT /timesheets/{id}/return',
    summary: summaryText.returnTimesheet,
    access: billers,
    input: z.strictObject({ ...identified, reason: line }),
    output: timesheet,
  }),
  /** A Draft is handed in with it. */
  sign: endpoint({
    route: 'PUT /timesheets/{id}/sign',
    summary: summaryText.signTimesheet,
    access: everyone,
    input: z.strictObject({ ...identified, attachment: uploadedFile }),
    output: timesheet,
    takesNoRecord: true,
  }),
  /** A consultant's working days, with what absences and timesheets leave of each. `timesheet` is not counted. */
  freeDays: endpoint({
    route: 'GET /list/timesheet-free-days',
    summary: summaryText.readFreeDays,
    access: 'signed-in',
    input: z.strictObject({ month, consultant: z.optional(reference), timesheet: z.optional(reference) }),
    output: z.array(z.object({ dayOfMonth: z.number(), absent: z.number(), free: z.number() })),
  }),
  generateInvoices: endpoint({
    route: 'POST /timesheets/{id}/generate-invoices',
    aliases: ['PUT /timesheets/{id}/generate-invoices'],
    summary: summaryText.invoiceTimesheet,
    access: billers,
    input: z.strictObject({ ...identified, date: z.optional(day) }),
    output: generatedInvoices,
  }),
  export: endpoint({
    route: 'POST /timesheets/{id}/generate',
    summary: summaryText.exportTimesheet,
    access: everyone,
    input: byId,
    output: download,
    writes: false,
  }),
};
