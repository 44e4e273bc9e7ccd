import * as z from 'zod/mini';
import { returnLines } from '../../../domain/books/vat-return.ts';
import { flowKinds } from '../../../domain/forecast/flows.ts';
import { limits } from '../../../domain/limits.ts';
import { paymentKinds } from '../../../domain/purchases/payments.ts';
import { summaryText } from '../../../i18n/core/call-summaries.ts';
import { billers, endpoint } from '../../core/endpoint.ts';
import { day, flag, integer, month, notNegative, oneOf, reference } from '../../core/scalars.ts';
import { done, option } from '../../core/shapes.ts';

/** A calendar year, or two days. The current financial year when left out. */
const period = { start: z.optional(day), end: z.optional(day), year: z.optional(integer(1900, 2999)) };
const periodInput = z.strictObject(period);

/** Every amount of a report is in `currency`, the default one. */
const heading = { start: day, end: day, currency: option };

/** An amount for each of the report's `months`, and their sum. */
const monthly = z.object({ amounts: z.array(z.number()), total: z.number() });
const byCategory = z.extend(monthly, { rows: z.array(z.extend(monthly, { category: option })) });
const months = { ...heading, months: z.array(month) };
const cashReport = z.extend(byCategory, months);

export type Monthly = z.output<typeof monthly>;
export type ByCategory = z.output<typeof byCategory>;

export const ageBands = ['notDue', 'days1To30', 'days31To60', 'days61To90', 'over90', 'credits'] as const;
export type AgeBand = (typeof ageBands)[number];

const aged = z.object({
  notDue: z.number(),
  days1To30: z.number(),
  days31To60: z.number(),
  days61To90: z.number(),
  over90: z.number(),
  /** Overpayments and advances, below zero. */
  credits: z.number(),
  total: z.number(),
});

export type Aged = z.output<typeof aged>;

export const vatBases = ['receipts', 'invoices'] as const;
const taxed = { base: z.number(), vat: z.number() };

export const marginGroupings = ['agreement', 'customer', 'consultant', 'month'] as const;
export type MarginGrouping = (typeof marginGroupings)[number];

const margin = z.object({
  days: z.number(),
  sales: z.number(),
  cost: z.number(),
  margin: z.number(),
  /** In percent of the sales; null when there are none. */
  rate: z.nullable(z.number()),
});

export type Margin = z.output<typeof margin>;

/** With VAT. `outstanding` is all that was owed less all that was paid, up to the end of the period. */
const supplierAccount = z.object({ owed: z.number(), paid: z.number(), outstanding: z.number() });

export type SupplierAccount = z.output<typeof supplierAccount>;

/** By default last month. A day stands for its month. */
const wholeMonths = { ...period, month: z.optional(month) };

/** Work that is not billed, a supplier's bill that has not come, or what is billed ahead. */
const accrual = z.enum(['unbilled', 'unreceived', 'ahead']);

export const endpoints = {
  overview: endpoint({
    route: 'GET /reports',
    summary: summaryText.readOverviewReports,
    access: billers,
    input: periodInput,
    output: z.object({ ...months, netSales: monthly, income: monthly, payment: monthly, profit: monthly }),
    heavy: true,
  }),
  income: endpoint({
    route: 'GET /reports/income',
    summary: summaryText.readIncomeReport,
    access: billers,
    input: periodInput,
    output: cashReport,
    heavy: true,
  }),
  payment: endpoint({
    route: 'GET /reports/payment',
    summary: summaryText.readPaymentReport,
    access: billers,
    input: periodInput,
    output: cashReport,
    heavy: true,
  }),
  profit: endpoint({
    route: 'GET /reports/profit',
    summary: summaryText.readProfitReport,
    access: billers,
    input: periodInput,
    output: z.extend(monthly, { ...months, income: byCategory, payment: byCategory }),
    heavy: true,
  }),
  aged: endpoint({
    route: 'GET /reports/aged',
    summary: summaryText.readAgedBalance,
    access: billers,
    input: z.strictObject({ asOf: z.optional(day), customer: z.optional(reference) }),
    output: z.object({
      asOf: day,
      currency: option,
      rows: z.array(z.extend(aged, { customer: option })),
      totals: aged,
      /** Only when one customer is asked for. */
      invoices: z.optional(z.array(z.extend(aged, { invoice: option, duedate: day }))),
      /** With `invoices`: what is left of each sum received on account. */
      onAccount: z.optional(z.array(z.extend(aged, { revenueId: z.number(), date: day }))),
    }),
    heavy: true,
  }),
  /** A claim is due on the day that it is booked. */
  payables: endpoint({
    route: 'GET /reports/payables',
    summary: summaryText.readPayables,
    access: billers,
    input: z.strictObject({ asOf: z.optional(day), supplier: z.optional(reference) }),
    output: z.extend(done, {
      asOf: day,
      currency: option,
      rows: z.array(z.extend(aged, { payee: option, kind: z.enum(['supplier', 'person']) })),
      totals: aged,
      /** Only when one supplier is asked for. */
      bills: z.optional(z.array(z.extend(aged, { bill: option, duedate: day }))),
    }),
    heavy: true,
  }),
  vat: endpoint({
    route: 'GET /reports/vat',
    summary: summaryText.readVatReport,
    access: billers,
    input: z.strictObject({ ...period, basis: z.optional(oneOf(vatBases)) }),
    output: z.object({
      ...months,
      basis: z.enum(vatBases),
      rates: z.array(z.object({ category: z.string(), rate: z.number(), ...taxed })),
      /** It has a row for claims, and one for bills, only where some bear VAT. */
      deductions: z.array(z.object({ kind: z.enum([...paymentKinds, 'claim', 'bill']), ...taxed })),
      collected: monthly,
      deductible: monthly,
      /** Below zero, a credit. */
      due: monthly,
    }),
    heavy: true,
  }),
  /** The French CA3. With `line`, also the documents of that line. `credit` stands for line 22. */
  vatReturn: endpoint({
    route: 'GET /reports/vat-return',
    summary: summaryText.readVatReturn,
    access: billers,
    input: z.strictObject({ ...wholeMonths, line: z.optional(oneOf(returnLines)), credit: z.optional(notNegative) }),
    output: z.extend(done, {
      ...heading,
      /** Each is null where the form has no such box. */
      lines: z.array(
        z.object({ line: z.enum(returnLines), base: z.nullable(z.number()), vat: z.nullable(z.number()) }),
      ),
      line: z.optional(z.enum(returnLines)),
      documents: z.optional(
        z.array(
          z.object({ noun: z.string(), id: z.number(), piece: z.string(), party: z.string(), date: day, ...taxed }),
        ),
      ),
    }),
    heavy: true,
  }),
  des: endpoint({
    route: 'GET /reports/des',
    summary: summaryText.readDes,
    access: billers,
    input: z.strictObject(wholeMonths),
    output: z.extend(done, {
      ...heading,
      rows: z.array(
        z.object({
          month,
          customer: z.string(),
          vatNumber: z.string(),
          amount: z.number(),
          documents: z.array(z.string()),
        }),
      ),
      total: z.number(),
    }),
    heavy: true,
  }),
  accruals: endpoint({
    route: 'GET /reports/accruals',
    summary: summaryText.readAccruals,
    access: billers,
    input: z.strictObject({ asOf: z.optional(day) }),
    output: z.object({
      asOf: day,
      currency: option,
      rows: z.array(
        z.object({
          kind: accrual,
          party: option,
          reference: z.extend(option, { noun: z.enum(['agreement', 'invoice', 'bill']) }),
          net: z.number(),
          vat: z.number(),
        }),
      ),
      entries: z.array(
        z.object({ kind: accrual, account: z.string(), name: z.string(), debit: z.number(), credit: z.number() }),
      ),
    }),
    heavy: true,
  }),
  /** With `week`, from 1, also the items of that week. With `items`, those of all. */
  forecast: endpoint({
    route: 'GET /reports/forecast',
    summary: summaryText.readForecast,
    access: billers,
    input: z.strictObject({
      weeks: z.optional(integer(1, limits.forecastWeeks)),
      week: z.optional(integer(1, limits.forecastWeeks)),
      items: z.optional(flag),
    }),
    output: z.extend(done, {
      ...heading,
      /** `out` is above zero. */
      weeks: z.array(
        z.object({ start: day, end: day, opening: z.number(), in: z.number(), out: z.number(), closing: z.number() }),
      ),
      /** At the end of a day. */
      lowest: z.object({ date: day, balance: z.number() }),
      week: z.optional(z.number()),
      items: z.optional(
        z.array(
          z.object({
            date: day,
            kind: z.enum(flowKinds),
            /** Of its invoice, agreement, bill, claim, planned item or transaction. Null for VAT. */
            id: z.nullable(z.number()),
            name: z.string(),
            party: z.string(),
            /** That of the work, or the last of the VAT return. */
            month: z.nullable(month),
            amount: z.number(),
          }),
        ),
      ),
    }),
    heavy: true,
  }),
  margin: endpoint({
    route: 'GET /reports/margin',
    summary: summaryText.readMarginReport,
    access: billers,
    input: z.strictObject({ ...period, by: z.optional(oneOf(marginGroupings)) }),
    output: z.object({
      ...heading,
      by: z.enum(marginGroupings),
      /** A month's value and label are `YYYY-MM`. Only an agreement has a `customer`. */
      rows: z.array(z.extend(margin, { group: option, customer: z.nullable(option) })),
      totals: margin,
      suppliers: z.array(z.extend(supplierAccount, { supplier: option })),
      supplierTotals: supplierAccount,
    }),
    heavy: true,
  }),
};
