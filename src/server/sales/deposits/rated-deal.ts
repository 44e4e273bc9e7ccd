import { isSameRate, type Rated } from '../../../domain/documents/vat.ts';
import { ratesAmong } from '../../../domain/sales/deposits.ts';
import type { Context } from '../../core/context.ts';
import { taxOrNull } from '../../reference/taxes/choose.ts';
import type { StoredDeal } from '../../work/agreements/deal.ts';
import type { StoredService } from '../../work/agreements/rated-services.ts';

/** The part of an agreement that sells at one VAT rate. */
export interface RatedDeal extends StoredDeal, Rated {}

async function withRate(context: Context, service: StoredService): Promise<StoredService & Rated> {
  const { rate = '0', category = 'Z' } = (await taxOrNull(context, service.row.customer_tax_id)) ?? {};
  return { ...service, rate, category };
}

/** A billing from before format 11 names no service: it goes with the first that sells time, or with all if whole. */
export async function splitByRate(context: Context, deal: StoredDeal): Promise<RatedDeal[]> {
  const all = await Promise.all(deal.services.map((service) => withRate(context, service)));
  const firstTimeId = all.find(({ kind }) => kind === 'time')?.id;
  return ratesAmong(all).map((rated) => {
    const services = all.filter((service) => isSameRate(service, rated));
    const ids = new Set<number | undefined>(services.map(({ id }) => id));
    const billed = deal.billed.filter(({ serviceId, kind }) =>
      serviceId === null ? kind === 'whole' || ids.has(firstTimeId) : ids.has(serviceId),
    );
    return { ...deal, ...rated, services, billed };
  });
}

/** The deal as it would stand without these invoices. */
export function withoutInvoices(deal: StoredDeal, invoiceIds: readonly number[]): StoredDeal {
  const ids = new Set(invoiceIds);
  return { ...deal, billed: deal.billed.filter(({ row }) => !ids.has(row.invoice_id)) };
}
