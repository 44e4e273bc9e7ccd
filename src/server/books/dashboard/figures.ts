import type { Output, Parsed } from '../../../api/index.ts';
import { addMonths, latest, monthOf, type Period, periodOf } from '../../../domain/calendar.ts';
import { lastTwelveMonths, monthsFrom, monthsOf, weekOf } from '../../../domain/periods.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import type { Context } from '../../core/context.ts';
import { countOf } from '../../core/count.ts';
import { bankBalance } from '../reports/bank-balance.ts';
import { cashIn, cashTotal } from '../reports/cash.ts';
import { type MonthAmount, monthly, negated } from '../reports/grouping.ts';
import { type Home, loadHome } from '../reports/home.ts';
import { type AskedPeriod, inOrder, periodAsked } from '../reports/period.ts';

type Points = Output<'dashboard.salesChart'>['data'];

/** Twelve months from the start of the period, or its last twelve when it is longer. The total is of all of it. */
function chartOf(home: Home, { start, end }: Period, cash: readonly MonthAmount[]): { points: Points; total: number } {
  const months = monthsOf(monthsFrom(latest(monthOf(start), addMonths(monthOf(end), -11)), 12));
  const { amounts, total } = monthly(home, months, cash);
  return { points: months.map((month, index) => ({ x: index + 1, y: amounts[index] ?? 0, month })), total };
}

export async function counters(context: Context, asked: AskedPeriod): Promise<Output<'dashboard.counters'>> {
  const period = periodAsked(context, asked);
  const { major } = await loadHome(context);
  const running = context.store
    .from('agreements')
    .where('status', '=', AgreementStatus.active)
    .where('start_date', '<=', period.end)
    .where('end_date', '>=', period.start);
  const [received, paid] = [await cashTotal(context, 'revenues', period), await cashTotal(context, 'payments', period)];
  return {
    agreement: await countOf(running),
    revenue: major(received),
    payment: major(paid),
    profit: major(received - paid),
  };
}

export async function tinyCharts(context: Context, asked: AskedPeriod): Promise<Output<'dashboard.tinyCharts'>> {
  const period = periodAsked(context, asked);
  const home = await loadHome(context);
  const received = await cashIn(context, 'revenues', period);
  const revenue = chartOf(home, period, received);
  const profit = chartOf(home, period, [...received, ...negated(await cashIn(context, 'payments', period))]);
  return {
    revenueData: revenue.points,
    profitData: profit.points,
    totalRevenue: revenue.total,
    totalProfit: profit.total,
  };
}

export async function salesChart(
  context: Context,
  input: Parsed<'dashboard.salesChart'>,
): Promise<Output<'dashboard.salesChart'>> {
  const { today } = context;
  const asked = (name: 'year' | 'month' | 'week', usual: Period): Period =>
    inOrder({ start: input[`${name}Start`] ?? usual.start, end: input[`${name}End`] ?? usual.end }, `${name}End`);
  const home = await loadHome(context);
  const year = asked('year', lastTwelveMonths(today));
  const { points, total } = chartOf(home, year, await cashIn(context, 'revenues', year));
  return {
    yearTotal: total,
    monthTotal: home.major(await cashTotal(context, 'revenues', asked('month', periodOf(monthOf(today))))),
    weekTotal: home.major(await cashTotal(context, 'revenues', asked('week', weekOf(today)))),
    data: points,
  };
}

export async function balance(context: Context): Promise<Output<'dashboard.balance'>> {
  const home = await loadHome(context);
  return { balance: home.major((await bankBalance(context, home)).minor) };
}
