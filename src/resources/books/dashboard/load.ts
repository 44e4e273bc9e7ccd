import type { Output } from '../../../api/index.ts';
import type { CallOptions, Client } from '../../../client/client.ts';
import { unlessForbidden } from '../../../domain/problem.ts';

const TIMESHEET_ROWS = 10;

/** A part that the user may not see is left out. */
export interface Dashboard {
  readonly counters?: Output<'dashboard.counters'>;
  readonly tinyCharts?: Output<'dashboard.tinyCharts'>;
  readonly salesChart?: Output<'dashboard.salesChart'>;
  readonly unpaidInvoices?: Output<'dashboard.unpaidInvoices'>;
  readonly incomes?: Output<'dashboard.incomes'>;
  readonly payments?: Output<'dashboard.payments'>;
  readonly timesheets?: Output<'timesheets.list'>;
  readonly messages?: Output<'messages.latest'>;
}

/** What the console reads after the first frame. */
export interface Outlook {
  readonly balance?: Output<'dashboard.balance'>;
  readonly todo?: Output<'dashboard.todo'>;
}

export async function loadOutlook(client: Client, options?: CallOptions): Promise<Outlook> {
  const [balance, todo] = await Promise.all([
    unlessForbidden(client.call('dashboard.balance', {}, options)),
    client.call('dashboard.todo', {}, options),
  ]);
  return { balance, todo };
}

/** Timesheets stand in for the figures, for those who see none. */
export async function loadDashboard(client: Client, options?: CallOptions): Promise<Dashboard> {
  const [counters, tinyCharts, salesChart, unpaidInvoices, incomes, payments, messages] = await Promise.all([
    unlessForbidden(client.call('dashboard.counters', {}, options)),
    unlessForbidden(client.call('dashboard.tinyCharts', {}, options)),
    unlessForbidden(client.call('dashboard.salesChart', {}, options)),
    unlessForbidden(client.call('dashboard.unpaidInvoices', {}, options)),
    unlessForbidden(client.call('dashboard.incomes', {}, options)),
    unlessForbidden(client.call('dashboard.payments', {}, options)),
    unlessForbidden(client.call('messages.latest', {}, options)),
  ]);
  const latest = { size: TIMESHEET_ROWS, sort_by: 'month', sort_dir: 'DESC' } as const;
  const timesheets = counters ? undefined : await unlessForbidden(client.call('timesheets.list', latest, options));
  return { counters, tinyCharts, salesChart, unpaidInvoices, incomes, payments, timesheets, messages };
}
