import { sql } from 'kysely';
import type { Month } from '../../../domain/calendar.ts';
import { sum, toMicro } from '../../../domain/money.ts';
import { inBatches } from '../../core/batches.ts';
import type { Context } from '../../core/context.ts';
import type { Item } from './item.ts';

/** Answers, in millionths, the days still ordered at the month's end on the services that an item's consultant may book. */
export async function daysLeftAsOf(
  { store }: Context,
  month: Month,
  items: readonly Item[],
): Promise<(item: Item) => number> {
  const booked = sql<number>`(
    select coalesce(sum(day_micro), 0) from timesheet_entries join timesheets on timesheets.id = timesheet_id
    where service_id = services.id and month <= ${month})`;
  const ordered = await Promise.all(
    inBatches([...new Set(items.map(({ agreement }) => agreement.id))]).map((ids) =>
      store
        .from('services')
        .select(['id', 'agreement_id', 'consultant_id', 'quantity', booked.as('booked')])
        .where('agreement_id', 'in', ids)
        .where('kind', '=', 'time')
        .where('unit', '=', 'day')
        .execute(),
    ),
  );
  const [ofService, ofAgreement, reserved] = [
    new Map<number, number>(),
    new Map<number, number>(),
    new Map<string, number>(),
  ];
  for (const { id, agreement_id, consultant_id, quantity, booked } of ordered.flat()) {
    const [left, key] = [toMicro(quantity) - booked, `${agreement_id} ${consultant_id}`];
    ofService.set(id, left);
    ofAgreement.set(agreement_id, (ofAgreement.get(agreement_id) ?? 0) + left);
    reserved.set(key, (reserved.get(key) ?? 0) + left);
  }
  return ({ kind, agreement: { id }, consultantId, bookings }) => {
    if (kind !== 'time') return 0;
    if (consultantId === null) return ofAgreement.get(id) ?? 0;
    const borrowed = bookings.filter(({ service }) => ![null, consultantId].includes(service.row.consultant_id));
    return sum([
      reserved.get(`${id} null`) ?? 0,
      reserved.get(`${id} ${consultantId}`) ?? 0,
      ...borrowed.map(({ service }) => ofService.get(service.id) ?? 0),
    ]);
  };
}
