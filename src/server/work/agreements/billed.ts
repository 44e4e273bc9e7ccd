import { sql } from 'kysely';
import { type Day, dayIn } from '../../../domain/calendar.ts';
import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';
import type { Row } from '../../tables.ts';

type Service = Row<'services'>;

/** The billings that name a service, with those of the older format, which name none and knew only time. */
function billingsOf({ store }: Context, service: Service): Query<'billings'> {
  const all = store.from('billings').where('billings.agreement_id', '=', service.agreement_id);
  if (service.kind !== 'time') return all.where('billings.service_id', '=', service.id);
  return all.where((eb) => eb('billings.service_id', '=', service.id).or('billings.service_id', 'is', null));
}

export async function isServiceBilledWhole(context: Context, service: Service): Promise<boolean> {
  const whole = billingsOf(context, service).select('id').where('kind', '=', 'whole').limit(1);
  return (await whole.executeTakeFirst()) !== undefined;
}

/** The last day that is invoiced of a service's booked time, or of its periods. */
export async function lastBilledDay(context: Context, service: Service): Promise<Day | undefined> {
  const billings = billingsOf(context, service);
  if (service.kind !== 'time')
    return (await billings.select(sql<Day | null>`max(end_date)`.as('day')).executeTakeFirst())?.day ?? undefined;
  const last = await context.store
    .from('timesheet_entries')
    .innerJoin('timesheets', 'timesheets.id', 'timesheet_entries.timesheet_id')
    .select(['timesheets.month', 'day_of_month'])
    .where('timesheet_entries.service_id', '=', service.id)
    .where(({ exists }) =>
      exists(billings.select('billings.id').where(sql<boolean>`billings.timesheet_id = timesheets.id`)),
    )
    .orderBy('timesheets.month', 'desc')
    .orderBy('day_of_month', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last && dayIn(last.month, last.day_of_month);
}

export async function isInvoiced(context: Context, service: Service): Promise<boolean> {
  const named = context.store.from('billings').select('id').where('service_id', '=', service.id).limit(1);
  if (await named.executeTakeFirst()) return true;
  if (service.kind !== 'time') return false;
  return (await lastBilledDay(context, service)) !== undefined || isServiceBilledWhole(context, service);
}
