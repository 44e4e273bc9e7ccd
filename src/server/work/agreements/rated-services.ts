import { groupBy } from '../../../domain/group-by.ts';
import type { Service } from '../../../domain/work/services.ts';
import { inBatches } from '../../core/batches.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';

export interface StoredService extends Service {
  readonly row: Row<'services'>;
}

export function toService(row: Row<'services'>, changes: readonly Row<'rate_changes'>[]): StoredService {
  const { id, kind, unit, quantity, every } = row;
  return {
    row,
    id,
    kind,
    unit,
    quantity,
    every,
    ahead: row.ahead === 1,
    salePrice: row.sale_price,
    purchasePrice: row.purchase_price,
    changes: changes.map(({ from_date, sale_price, purchase_price }) => ({
      from: from_date,
      salePrice: sale_price,
      purchasePrice: purchase_price,
    })),
  };
}

/** By service, in order: of these services, or of all. */
export async function rateChanges(
  { store }: Context,
  serviceIds?: readonly number[],
): Promise<Map<number, Row<'rate_changes'>[]>> {
  const all = store.from('rate_changes').selectAll().orderBy('from_date');
  const queries = serviceIds ? inBatches(serviceIds).map((ids) => all.where('service_id', 'in', ids)) : [all];
  const changes = await Promise.all(queries.map((query) => query.execute()));
  return groupBy(changes.flat(), ({ service_id }) => service_id);
}

export async function servicesWithRates(
  context: Context,
  serviceIds: readonly number[],
): Promise<Map<number, StoredService>> {
  const ids = [...new Set(serviceIds)];
  const [changes, serviceOf] = await Promise.all([rateChanges(context, ids), context.store.getAll('services', ids)]);
  return new Map(ids.map((id) => [id, toService(serviceOf(id), changes.get(id) ?? [])]));
}
