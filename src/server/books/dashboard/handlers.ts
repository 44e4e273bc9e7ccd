import type { Handlers } from '../../core/handler.ts';
import { balance, counters, salesChart, tinyCharts } from './figures.ts';
import { latestIncomes, latestPayments, unpaidInvoices } from './lists.ts';
import { notifications } from './notifications.ts';

export const handlers: Handlers<'dashboard'> = {
  counters,
  tinyCharts,
  salesChart,
  unpaidInvoices,
  incomes: latestIncomes,
  payments: latestPayments,
  notifications,
  balance,
  todo: async (context) => (await import('../todo/list.ts')).todo(context),
};
