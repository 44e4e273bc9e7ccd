import * as z from 'zod/mini';
import { limits } from '../../../domain/limits.ts';
import { reminderSteps } from '../../../domain/sales/reminder-steps.ts';
import { entryKinds } from '../../../domain/sales/statement.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { identified } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { clearable, day, oneOf, reference, upTo } from '../../core/scalars.ts';
import { currencyTotal, done, download, option } from '../../core/shapes.ts';

const entry = z.object({
  date: day,
  kind: z.enum(entryKinds),
  /** Of the credit note, or else of the invoice. Blank for money on account. */
  number: z.string(),
  invoiceId: z.nullable(z.number()),
  duedate: z.nullable(day),
  debit: z.number(),
  credit: z.number(),
  balance: z.number(),
});

const statement = z.object({
  customer: option,
  start: day,
  end: day,
  /** One for each currency. A positive balance is owed by the customer. */
  accounts: z.array(z.object({ currency: option, opening: z.number(), entries: z.array(entry), closing: z.number() })),
  /** What can be applied or refunded today. The balances already count it. */
  credit: z.array(currencyTotal),
});

const claimed = { currency: option, amountDue: z.number(), interest: z.number(), fee: z.number() };

const reminder = z.object({
  /** The customer's. */
  id: z.number(),
  customer: option,
  email: z.string(),
  step: z.literal(reminderSteps),
  lastReminder: z.nullable(day),
  invoices: z.array(
    z.object({ id: z.number(), invoiceNumber: z.string(), duedate: day, daysLate: z.number(), ...claimed }),
  ),
  /** One for each currency. */
  totals: z.array(z.object(claimed)),
});

export type CustomerStatement = z.output<typeof statement>;
export type CustomerReminder = z.output<typeof reminder>;

/** By default from the start of the financial year up to today. */
const over = z.strictObject({ ...identified, start: z.optional(day), end: z.optional(day) });

const firmness = {
  /** Left out, it follows the earlier reminders. */
  step: clearable(oneOf(reminderSteps)),
  /** A yearly rate in percent. With one, the mail claims late interest and the recovery fee. Neither is booked. */
  interest: clearable(upTo(limits.lateInterestPercent)),
};

/** `{id}` is the customer. Mail is queued and delivered as for an invoice. */
export const endpoints = {
  statement: endpoint({
    route: 'GET /customers/{id}/statement',
    summary: summaryText.readCustomerStatement,
    access: billers,
    input: over,
    output: statement,
    heavy: true,
  }),
  exportStatement: endpoint({
    route: 'POST /customers/{id}/statement/generate',
    summary: summaryText.exportCustomerStatement,
    access: billers,
    input: over,
    output: download,
    writes: false,
  }),
  sendStatement: endpoint({
    route: 'POST /customers/{id}/statement/send-mail',
    summary: summaryText.mailCustomerStatement,
    access: billers,
    takesNoRecord: true,
    input: over,
    output: z.extend(done, { customer: option, email: z.string(), start: day, end: day }),
  }),
  /** What `remind` would send today. For all customers, those whose credit covers what is overdue are left out. */
  dueReminders: endpoint({
    route: 'GET /customer-reminders',
    summary: summaryText.listCustomerReminders,
    access: billers,
    input: z.strictObject({ customer: z.optional(reference), ...firmness }),
    output: z.extend(done, { rows: z.array(reminder) }),
    heavy: true,
  }),
  /** With nothing overdue, or within the interval of the last reminder, it sends nothing and says so. */
  remind: endpoint({
    route: 'POST /customers/{id}/remind',
    summary: summaryText.remindCustomer,
    access: billers,
    takesNoRecord: true,
    input: z.strictObject({ ...identified, ...firmness }),
    output: z.extend(reminder, { ...done.shape, sent: z.boolean() }),
  }),
};
