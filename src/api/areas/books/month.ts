import * as z from 'zod/mini';
import { serviceKinds } from '../../../domain/work/services.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { admins, billers, endpoint } from '../../core/endpoint.ts';
import { day, flag, month, reference } from '../../core/scalars.ts';
import { done, failure, notice, option } from '../../core/shapes.ts';

/** `cost`: approved, with nothing to bill. `unsigned`: approved, and waiting for the customer's signature. */
const monthStates = ['missing', 'waiting', 'ready', 'billed', 'cost', 'unsigned'] as const;

/** Amounts are before tax, in the agreement's currency. Once billed, `amount` is what was really invoiced. */
const row = z.object({
  agreement: option,
  customer: option,
  supplier: z.nullable(option),
  /** Null while nobody is named on the agreement or has booked a day on it. */
  consultant: z.nullable(option),
  timesheet: z.nullable(option),
  invoice: z.nullable(z.extend(option, { status: z.number() })),
  state: z.enum(monthStates),
  currency: option,
  days: z.number(),
  amount: z.number(),
  cost: z.number(),
  margin: z.number(),
  /** At the month's end, on the services that the consultant may book. */
  daysLeft: z.number(),
  /** `time` is a consultant's, on any kind of service, and so are `claims`. */
  kind: z.enum([...serviceKinds, 'claims']),
  /** The milestone, or the recurring services. Blank for time. */
  name: z.string(),
  /** What approving it, or issuing its invoice, would warn of. */
  findings: z.array(notice),
  /** It is `waiting` for its consultant, who has not handed the timesheet in. */
  isDraft: z.boolean(),
});

const billStates = ['awaited', 'differs', 'received', 'approved', 'paid'] as const;

/** A supplier's month on one agreement or, where one bill covers several, on all. Before tax. */
const purchase = z.object({
  supplier: option,
  agreement: z.nullable(option),
  bills: z.array(option),
  state: z.enum(billStates),
  currency: option,
  /** Approved ones only. */
  days: z.number(),
  expected: z.number(),
  billed: z.number(),
  difference: z.number(),
  differenceDays: z.nullable(z.number()),
});

const lock = z.extend(done, { lockedThrough: z.nullable(month) });

const board = z.extend(lock, {
  month,
  /** The company's setting: whether an invoice that has findings stays a draft. */
  strict: z.boolean(),
  rows: z.array(row),
  /** Employees who have days to explain and no timesheet, and whom no row expects. */
  withoutTimesheet: z.array(option),
  bills: z.array(purchase),
  /** In the default currency. */
  totals: z.object({ currency: option, days: z.number(), amount: z.number(), cost: z.number(), margin: z.number() }),
});

const bill = z.object({
  /** Null unless it bills one timesheet and nothing else. */
  timesheet: z.nullable(option),
  /** Its timesheets, milestones and recurring services, by name. */
  items: z.array(z.string()),
  agreement: option,
  customer: option,
  /** Null when it failed, and in a dry run for one that is not made yet. */
  invoice: z.nullable(option),
  isDraft: z.boolean(),
  currency: option,
  total: z.number(),
  /** What this run did, or in a dry run would do. Empty when all was done before. */
  steps: z.array(z.enum(['created', 'extended', 'issued', 'sent', 'transmitted'])),
  /** Of a draft, or of the one that this run issued. Where they keep it a draft, `error` has the code `doubtful`. */
  findings: z.array(notice),
  error: z.nullable(failure),
});

const reminder = z.object({
  consultant: option,
  /** Empty for an employee whom no agreement expects. */
  agreements: z.array(option),
  sent: z.boolean(),
  error: z.nullable(failure),
});

export type MonthRow = z.output<typeof row>;
export type PurchaseRow = z.output<typeof purchase>;
export type MonthBoard = z.output<typeof board>;
export type Bill = z.output<typeof bill>;

const ofMonth = z.strictObject({ month });

export const endpoints = {
  status: endpoint({
    route: 'GET /months/{month}',
    summary: summaryText.readMonthBoard,
    access: billers,
    input: ofMonth,
    output: board,
    heavy: true,
  }),
  /** Each invoice is a transaction of its own: one that fails is reported in its row, and a rerun does the rest. */
  bill: endpoint({
    route: 'POST /months/{month}/bill',
    summary: summaryText.billApprovedTimesheetsMonth,
    access: billers,
    input: z.extend(ofMonth, {
      dryRun: z.optional(flag),
      date: z.optional(day),
      issue: z.optional(flag),
      send: z.optional(flag),
      /** Issues, and queues for the e-invoice platform. A foreign customer's invoice is also mailed. */
      transmit: z.optional(flag),
      strict: z.optional(flag),
      customer: z.optional(reference),
      agreement: z.optional(reference),
    }),
    output: z.extend(done, { rows: z.array(bill) }),
  }),
  remind: endpoint({
    route: 'POST /months/{month}/remind',
    summary: summaryText.remindConsultants,
    access: billers,
    input: z.extend(ofMonth, { dryRun: z.optional(flag), consultant: z.optional(reference) }),
    output: z.extend(done, { rows: z.array(reminder) }),
  }),
  /** Its notices say what is unfinished, and are all that a dry run gives. */
  lock: endpoint({
    route: 'PUT /months/{month}/lock',
    summary: summaryText.lockMonth,
    access: billers,
    input: z.extend(ofMonth, { dryRun: z.optional(flag) }),
    output: lock,
    heavy: true,
  }),
  unlock: endpoint({
    route: 'PUT /months/{month}/unlock',
    summary: summaryText.unlockMonth,
    access: admins,
    input: ofMonth,
    output: lock,
  }),
};
