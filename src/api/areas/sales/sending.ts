import * as z from 'zod/mini';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { quoteText } from '../../../i18n/sales/quotes.ts';
import { byId, identified, listInput, pageOf } from '../../core/crud.ts';
import { billers, endpoint, everyone } from '../../core/endpoint.ts';
import { day, oneOf, reference } from '../../core/scalars.ts';
import { option } from '../../core/shapes.ts';
import { agreement } from '../work/agreements.ts';
import { timesheet } from '../work/timesheets.ts';
import { creditNote } from './credit-notes.ts';
import { invoice, issuing } from './invoices.ts';

const dueReminder = z.object({
  id: z.number(),
  invoiceNumber: z.string(),
  customer: option,
  email: z.string(),
  currency: option,
  amountDue: z.number(),
  duedate: day,
  lastReminder: z.nullable(day),
});

export type DueReminder = z.output<typeof dueReminder>;

/**
 * Each send commits before it delivers. A 503 coded `mail-failed`, `mail-unconfirmed` or `mail-on-its-way` therefore
 * means: done, with the mail still queued.
 */
export const endpoints = {
  invoice: endpoint({
    route: 'POST /invoices/{id}/send-mail',
    summary: summaryText.mailInvoice,
    access: billers,
    input: issuing,
    output: invoice,
  }),
  creditNote: endpoint({
    route: 'POST /credit-notes/{id}/send-mail',
    summary: summaryText.mailCreditNote,
    access: billers,
    input: byId,
    output: creditNote,
  }),
  quote: endpoint({
    route: 'POST /agreements/{id}/send-mail',
    summary: quoteText.sendSummary,
    access: billers,
    input: byId,
    output: agreement,
  }),
  timesheet: endpoint({
    route: 'POST /timesheets/{id}/send-mail',
    summary: summaryText.mailTimesheet,
    access: everyone,
    input: byId,
    output: timesheet,
  }),
  reminder: endpoint({
    route: 'POST /invoices/{id}/remind',
    summary: summaryText.remindCustomerInvoice,
    access: billers,
    input: z.strictObject({ ...identified, template: z.optional(reference) }),
    output: invoice,
  }),
  /** `{id}` is the customer. It is refused as the mail itself would be, with no address or no outgoing mail. */
  addresses: endpoint({
    route: 'GET /customers/{id}/mail-addresses',
    summary: summaryText.readCustomerAddresses,
    access: billers,
    input: z.strictObject({ ...identified, desk: z.optional(oneOf(['billing', 'contact'])) }),
    output: z.object({ to: z.string() }),
  }),
  dueReminders: endpoint({
    route: 'GET /reminders',
    summary: summaryText.listDueReminders,
    access: billers,
    input: listInput(['id', 'duedate'], { customer: z.optional(reference) }),
    output: pageOf(dueReminder),
  }),
};
