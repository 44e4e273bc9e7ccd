import { sql } from 'kysely';
import type { Output } from '../../../api/index.ts';
import { type Month, monthOf, type Period } from '../../../domain/calendar.ts';
import { monthsOf } from '../../../domain/periods.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { readAdvances } from './advances.ts';
import { agedReport } from './aged.ts';
import { byCategory, cashIn } from './cash.ts';
import { monthly, negated } from './grouping.ts';
import { type Home, loadHome } from './home.ts';
import { marginReport } from './margin.ts';
import { type AskedPeriod, monthlyPeriodAsked } from './period.ts';
import { invoicedVat } from './vat-invoiced.ts';

interface Frame {
  readonly period: Period;
  readonly months: Month[];
  readonly home: Home;
}

async function frameOf(context: Context, asked: AskedPeriod): Promise<Frame> {
  const period = monthlyPeriodAsked(context, asked);
  return { period, months: monthsOf(period), home: await loadHome(context) };
}

async function cashReport(
  context: Context,
  flow: 'revenues' | 'payments',
  asked: AskedPeriod,
): Promise<Output<'reports.income'>> {
  const { period, months, home } = await frameOf(context, asked);
  const table = await byCategory(context, home, months, await cashIn(context, flow, period));
  return { ...period, currency: home.option, months, ...table };
}

async function profit(context: Context, asked: AskedPeriod): Promise<Output<'reports.profit'>> {
  const { period, months, home } = await frameOf(context, asked);
  const [received, paid] = [await cashIn(context, 'revenues', period), await cashIn(context, 'payments', period)];
  return {
    ...period,
    currency: home.option,
    months,
    income: await byCategory(context, home, months, received),
    payment: await byCategory(context, home, months, paid),
    ...monthly(home, months, [...received, ...negated(paid)]),
  };
}

async function overview(context: Context, asked: AskedPeriod): Promise<Output<'reports.overview'>> {
  const { period, months, home } = await frameOf(context, asked);
  const [received, paid] = [await cashIn(context, 'revenues', period), await cashIn(context, 'payments', period)];
  const invoiced = await invoicedVat(context, home, period, sql`invoices.kind = 'invoice'`);
  // A deposit becomes a sale when it is deducted.
  const deducted = (await readAdvances(context, home, period.end)).filter(
    ({ date, isDeduction }) => isDeduction && date >= period.start,
  );
  const sold = [
    ...invoiced.map(({ month, base_minor }) => ({ month, minor: base_minor })),
    ...deducted.map(({ date, minor }) => ({ month: monthOf(date), minor: -minor })),
  ];
  return {
    ...period,
    currency: home.option,
    months,
    netSales: monthly(home, months, sold),
    income: monthly(home, months, received),
    payment: monthly(home, months, paid),
    profit: monthly(home, months, [...received, ...negated(paid)]),
  };
}

export const handlers: Handlers<'reports'> = {
  overview,
  income: (context, asked) => cashReport(context, 'revenues', asked),
  payment: (context, asked) => cashReport(context, 'payments', asked),
  profit,
  aged: agedReport,
  payables: async (context, input) => (await import('./payables.ts')).payablesReport(context, input),
  vat: async (context, input) => (await import('./vat.ts')).vatReport(context, input),
  vatReturn: async (context, input) => (await import('../vat/return.ts')).vatReturn(context, input),
  des: async (context, input) => (await import('../vat/return.ts')).desReport(context, input),
  accruals: async (context, input) => (await import('../accruals/report.ts')).accrualsReport(context, input),
  forecast: async (context, input) => (await import('../forecast/report.ts')).forecastReport(context, input),
  margin: marginReport,
};
