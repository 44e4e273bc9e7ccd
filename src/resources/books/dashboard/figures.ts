import type { Globals } from '../../../api/areas/people/session.ts';
import { product, toMajor } from '../../../domain/money.ts';
import { dashboardText } from '../../../i18n/books/dashboard.ts';
import { reportText } from '../../../i18n/books/reports.ts';
import { todoText } from '../../../i18n/books/todo.ts';
import type { Text } from '../../../i18n/text.ts';
import { type Cell, cell } from '../../core/cell.ts';
import type { Series } from '../reports/view.ts';
import type { Dashboard, Outlook } from './load.ts';

type Currency = Globals['currency'];

export interface Figure {
  readonly key: string;
  readonly label: Text;
  readonly value: Cell;
  /** Month by month, for its small bars. */
  readonly trend?: readonly number[] | undefined;
  /** A profit below zero shows as 0, with this beside it. */
  readonly loss?: Cell;
}

function converted(homeAmount: number, { rate, precision }: Currency): number {
  return toMajor(product(homeAmount, rate, precision), precision);
}

/** An amount of the default currency, shown in the chosen one at its current rate. */
export function moneyIn(currency: Currency, homeAmount: number): Cell {
  return cell.money(converted(homeAmount, currency), { value: currency.id });
}

export function countersOf({ counters, tinyCharts }: Dashboard, currency: Currency): Figure[] {
  if (!counters) return [];
  const { agreement, revenue, payment, profit } = counters;
  return [
    { key: 'agreement', label: dashboardText.agreements, value: cell.number(agreement) },
    {
      key: 'revenue',
      label: dashboardText.revenue,
      value: moneyIn(currency, revenue),
      trend: tinyCharts?.revenueData.map(({ y }) => y),
    },
    { key: 'payment', label: reportText.payments, value: moneyIn(currency, payment) },
    {
      key: 'profit',
      label: reportText.profit,
      value: moneyIn(currency, Math.max(profit, 0)),
      trend: tinyCharts?.profitData.map(({ y }) => y),
      loss: profit < 0 ? moneyIn(currency, -profit) : null,
    },
  ];
}

export function salesOf(
  { salesChart }: Dashboard,
  currency: Currency,
): { totals: Figure[]; series: Series } | undefined {
  if (!salesChart) return undefined;
  const { yearTotal, monthTotal, weekTotal, data } = salesChart;
  return {
    totals: [
      { key: 'sales-year', label: dashboardText.twelveMonths, value: moneyIn(currency, yearTotal) },
      { key: 'sales-month', label: dashboardText.thisMonth, value: moneyIn(currency, monthTotal) },
      { key: 'sales-week', label: dashboardText.thisWeek, value: moneyIn(currency, weekTotal) },
    ],
    series: {
      label: dashboardText.sales,
      months: data.map(({ month }) => month),
      amounts: data.map(({ y }) => converted(y, currency)),
    },
  };
}

/** For a list of figures, where a loss takes a line of its own. */
export function withLoss(figures: readonly Figure[]): Figure[] {
  return figures.flatMap((figure) =>
    figure.loss ? [figure, { key: 'loss', label: dashboardText.loss, value: figure.loss }] : figure,
  );
}

export function balanceOf({ balance }: Outlook, currency: Currency): Figure[] {
  return balance ? [{ key: 'bank', label: todoText.bank, value: moneyIn(currency, balance.balance) }] : [];
}
