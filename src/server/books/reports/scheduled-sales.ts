import { type Day, monthOf, type Period } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { type Minor, share } from '../../../domain/money.ts';
import { dueBillables } from '../../../domain/sales/billables.ts';
import type { Context } from '../../core/context.ts';
import { scheduledDeals } from '../../work/agreements/deal.ts';
import type { Home, Rated } from './home.ts';
import type { Work } from './work.ts';

interface Sale {
  readonly serviceId: number | null;
  readonly due: Day | null;
  readonly netMinor: Minor;
  /** Left out until it is invoiced. */
  readonly invoice?: Rated;
}

/** What milestones and periods were invoiced, and what they have earned by this month's end and is not yet. */
async function salesIn(context: Context, { start, end }: Period): Promise<Sale[]> {
  const billed = await context.store
    .from('billings')
    .innerJoin('invoices', 'invoices.id', 'billings.invoice_id')
    .select([
      'service_id as serviceId',
      'billings.due_date as due',
      'billed_minor as netMinor',
      'currency_id',
      'exchange_rate',
    ])
    .where('billings.kind', 'in', ['milestone', 'balance', 'period'])
    .where('billings.due_date', '>=', start)
    .where('billings.due_date', '<=', end)
    .execute();
  const earned = (await scheduledDeals(context)).flatMap((deal) => dueBillables(deal, monthOf(context.today)));
  return [
    ...billed.map((sale) => ({ ...sale, invoice: sale })),
    ...earned.filter(({ due }) => due !== null && start <= due && due <= end),
  ];
}

/**
 * The sales of fixed and recurring services, on the day that each fell due. They go to those who worked on the service
 * in the period, by their days, or else to the consultant whom it names.
 */
export async function scheduledSales(
  context: Context,
  home: Home,
  period: Period,
  worked: readonly Work[],
): Promise<Work[]> {
  const { store } = context;
  const teams = groupBy(
    worked.filter(({ daysMicro }) => daysMicro > 0),
    ({ service_id }) => service_id,
  );
  const sales: Work[] = [];
  for (const { serviceId, due, netMinor, invoice } of await salesIn(context, period)) {
    if (serviceId === null || due === null) continue;
    const service = await store.get('services', serviceId);
    const { id, customer_id, currency_id } = await store.get('agreements', service.agreement_id);
    const rated =
      invoice?.currency_id === currency_id
        ? invoice
        : { currency_id, exchange_rate: (await store.get('currencies', currency_id)).rate };
    const team = teams.get(serviceId) ?? [{ consultant_id: service.consultant_id, daysMicro: 1 }];
    const shares = share(
      home.convert(netMinor, rated),
      team.map(({ daysMicro }) => daysMicro),
    );
    for (const [index, { consultant_id }] of team.entries())
      sales.push({
        ...{
          consultant_id,
          customer_id,
          supplier_id: null,
          isInPeriod: true,
          daysMicro: 0,
          costMinor: 0,
          owedMinor: 0,
        },
        month: monthOf(due),
        agreement_id: id,
        service_id: serviceId,
        salesMinor: shares[index] ?? 0,
      });
  }
  return sales;
}
