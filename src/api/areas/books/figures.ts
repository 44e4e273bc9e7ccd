import * as z from 'zod/mini';
import { figureText } from '../../../i18n/books/figures.ts';
import { byId } from '../../core/crud.ts';
import { billers, endpoint, everyone } from '../../core/endpoint.ts';
import { day } from '../../core/scalars.ts';
import { currencyTotal, option } from '../../core/shapes.ts';

const totals = z.array(currencyTotal);

/** One value for each of the last twelve months, this one last. */
const months = z.array(z.number());

/** In the default currency, tax included. */
const trend = z.object({ currency: option, amounts: months, total: z.number() });

export type Trend = z.output<typeof trend>;

export const endpoints = {
  customer: endpoint({
    route: 'GET /customers/{id}/figures',
    summary: figureText.readCustomer,
    access: billers,
    input: byId,
    output: z.object({
      owed: totals,
      overdue: totals,
      drafted: totals,
      /** Before tax: time that is booked, and milestones and periods that are due, on no invoice yet. */
      unbilled: totals,
      /** From due date to settlement, on average, over the invoices paid in twelve months and those overdue today. Early is negative. */
      daysLate: z.nullable(z.number()),
      /** Less credit notes. */
      billed: trend,
    }),
  }),
  /** `{id}` is a supplier or a vendor. */
  provider: endpoint({
    route: 'GET /providers/{id}/figures',
    summary: figureText.readProvider,
    access: billers,
    input: byId,
    output: z.object({
      activeAgreements: z.number(),
      /** Twelve months of time on their agreements, at its purchase price, before tax. */
      work: totals,
      lastPaid: z.nullable(day),
      paid: trend,
    }),
  }),
  /** A user's own, or anyone's for those who see everyone's timesheets. */
  consultant: endpoint({
    route: 'GET /consultants/{id}/figures',
    summary: figureText.readConsultant,
    access: everyone,
    input: byId,
    output: z.object({
      consultant: option,
      days: months,
      totalDays: z.number(),
      drafts: z.number(),
      toApprove: z.number(),
    }),
  }),
  /** In the account's currency. */
  account: endpoint({
    route: 'GET /accounts/{id}/figures',
    summary: figureText.readAccount,
    access: billers,
    input: byId,
    output: z.object({
      inThisMonth: z.number(),
      outThisMonth: z.number(),
      lastStatementLine: z.nullable(day),
      /** At the end of each month. */
      balances: months,
    }),
  }),
};
