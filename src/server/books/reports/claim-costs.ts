import type { Period } from '../../../domain/calendar.ts';
import { monthOf } from '../../../domain/calendar.ts';
import type { Context } from '../../core/context.ts';
import { costsIn, splitOf } from '../../purchases/costs.ts';
import type { Home } from './home.ts';
import type { Work } from './work.ts';

/** The claims that are a mission's cost. One to rebill also sells, for what its invoice says once it has one. */
export async function claimCosts(context: Context, home: Home, period: Period): Promise<Work[]> {
  const { store } = context;
  const costs = (await costsIn(context, period, ['claims'])).filter(({ agreement_id }) => agreement_id !== null);
  if (costs.length === 0) return [];
  const billed = await store
    .from('billings')
    .innerJoin('invoices', 'invoices.id', 'billings.invoice_id')
    .select(['claim_id', 'billed_minor', 'currency_id', 'exchange_rate'])
    .where('claim_id', 'is not', null)
    .execute();
  const billings = new Map(billed.map((billing) => [billing.claim_id, billing]));
  return Promise.all(
    costs.map(async (cost): Promise<Work> => {
      const { id, customer_id, currency_id } = await store.get('agreements', cost.agreement_id ?? 0);
      const costMinor = splitOf(cost).base_minor;
      const billing = billings.get(cost.id);
      const unbilledMinor = (await store.get('claims', cost.id)).rebill ? costMinor : 0;
      return {
        ...{
          customer_id,
          costMinor,
          service_id: null,
          supplier_id: null,
          isInPeriod: true,
          daysMicro: 0,
          owedMinor: 0,
        },
        month: monthOf(cost.date),
        agreement_id: id,
        consultant_id: cost.consultant_id,
        salesMinor: billing?.currency_id === currency_id ? home.convert(billing.billed_minor, billing) : unbilledMinor,
      };
    }),
  );
}
