import * as z from 'zod/mini';
import { paymentKinds } from '../../../domain/purchases/payments.ts';
import { todoKinds } from '../../../domain/todo.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { listInput, pageOf } from '../../core/crud.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { day, integer, month } from '../../core/scalars.ts';
import { nothing, option } from '../../core/shapes.ts';

/** The current financial year when left out. */
const period = { start: z.optional(day), end: z.optional(day) };

/** Twelve months; `x` runs from 1. */
const points = z.array(z.object({ x: z.number(), y: z.number(), month }));

const latest = z.strictObject({ size: z.optional(integer(1, 50)) });

const unpaidInvoice = z.object({
  id: z.number(),
  /** Since it was issued. */
  days: z.number(),
  invoiceNumber: z.string(),
  customer: option,
  duedate: day,
  amount: z.number(),
});

const income = z.object({
  id: z.number(),
  date: day,
  /** Null, and its number blank, for money on account. */
  invoiceId: z.nullable(z.number()),
  invoiceNumber: z.string(),
  customer: option,
  amount: z.number(),
});

const payment = z.object({
  id: z.number(),
  kind: z.enum(paymentKinds),
  date: day,
  account: option,
  category: option,
  contact: z.nullable(option),
  amount: z.number(),
});

/** Every amount is in the default currency, at the rates that the documents stored. */
export const endpoints = {
  counters: endpoint({
    route: 'GET /dashboard/counters',
    summary: summaryText.readCountersDashboard,
    access: billers,
    input: z.strictObject(period),
    output: z.object({ agreement: z.number(), revenue: z.number(), payment: z.number(), profit: z.number() }),
  }),
  tinyCharts: endpoint({
    route: 'GET /dashboard/tinycharts',
    summary: summaryText.readMonthlyRevenueAndProfit,
    access: billers,
    input: z.strictObject(period),
    output: z.object({ revenueData: points, profitData: points, totalRevenue: z.number(), totalProfit: z.number() }),
  }),
  /** By default the last twelve months, this month and this week. */
  salesChart: endpoint({
    route: 'GET /dashboard/saleschart',
    summary: summaryText.readSalesChart,
    access: billers,
    input: z.strictObject({
      yearStart: z.optional(day),
      yearEnd: z.optional(day),
      monthStart: z.optional(day),
      monthEnd: z.optional(day),
      weekStart: z.optional(day),
      weekEnd: z.optional(day),
    }),
    output: z.object({ yearTotal: z.number(), monthTotal: z.number(), weekTotal: z.number(), data: points }),
  }),
  /** Those from before `start` are still owed, so they are listed too. */
  unpaidInvoices: endpoint({
    route: 'GET /dashboard/unpaid-invoices',
    summary: summaryText.listUnpaidInvoices,
    access: billers,
    input: listInput(['days', 'invoiceNumber', 'amount'], period),
    output: pageOf(unpaidInvoice),
  }),
  incomes: endpoint({
    route: 'GET /dashboard/incomes',
    summary: summaryText.listLatestIncomes,
    access: billers,
    input: latest,
    output: z.array(income),
  }),
  payments: endpoint({
    route: 'GET /dashboard/payments',
    summary: summaryText.listLatestPayments,
    access: billers,
    input: latest,
    output: z.array(payment),
  }),
  /** Of all accounts today, at today's rates. */
  balance: endpoint({
    route: 'GET /dashboard/balance',
    summary: summaryText.readBankBalance,
    access: billers,
    input: nothing,
    output: z.object({ balance: z.number() }),
  }),
  /** Only what the user may act on. Where a kind goes by month, `month` is the one to open. */
  todo: endpoint({
    route: 'GET /todo',
    summary: summaryText.listToDo,
    access: 'signed-in',
    input: nothing,
    output: z.object({
      rows: z.array(z.object({ kind: z.enum(todoKinds), count: z.number(), month: z.optional(month) })),
    }),
  }),
  /** A count that the user may not see is 0. */
  notifications: endpoint({
    route: 'GET /notifications',
    summary: summaryText.countWhatAwaitsMe,
    access: 'signed-in',
    input: nothing,
    output: z.object({
      overdueInvoices: z.number(),
      timesheetsToApprove: z.number(),
      unreadMessages: z.number(),
      absencesToApprove: z.number(),
      claimsToApprove: z.number(),
      billsToApprove: z.number(),
    }),
  }),
};
