import type { EndpointName, Input, Output } from '../../../api/index.ts';
import type { CallOptions, Client } from '../../../client/client.ts';
import { isProblem } from '../../../domain/problem.ts';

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

async function callIfAllowed<N extends EndpointName>(
  client: Client,
  name: N,
  input: Input<N>,
  options?: CallOptions,
): Promise<Output<N> | undefined> {
  try {
    return await client.call(name, input, options);
  } catch (error) {
    if (isProblem(error) && error.status === 403) return undefined;
    throw error;
  }
}

/** Timesheets stand in for the figures, for those who see none. */
export async function loadDashboard(client: Client, options?: CallOptions): Promise<Dashboard> {
  const [counters, tinyCharts, salesChart, unpaidInvoices, incomes, payments, messages] = await Promise.all([
    callIfAllowed(client, 'dashboard.counters', {}, options),
    callIfAllowed(client, 'dashboard.tinyCharts', {}, options),
    callIfAllowed(client, 'dashboard.salesChart', {}, options),
    callIfAllowed(client, 'dashboard.unpaidInvoices', {}, options),
    callIfAllowed(client, 'dashboard.incomes', {}, options),
    callIfAllowed(client, 'dashboard.payments', {}, options),
    callIfAllowed(client, 'messages.latest', {}, options),
  ]);
  const latest = { size: TIMESHEET_ROWS, sort_by: 'month', sort_dir: 'DESC' } as const;
  const timesheets = counters ? undefined : await callIfAllowed(client, 'timesheets.list', latest, options);
  return { counters, tinyCharts, salesChart, unpaidInvoices, incomes, payments, timesheets, messages };
}
