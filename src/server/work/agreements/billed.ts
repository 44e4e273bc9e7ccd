import { sql } from 'kysely';
import { type Day, dayIn } from '../../../domain/calendar.ts';
import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';
import type { Row } from '../../tables.ts';

type Service = Row<'services'>;

/** A rebilled claim only borrows its service's tax. */
function billingsOf({ store }: Context, service: Service): Query<'billings'> {
  return store.from('billings').where('billings.agreement_id', '=', service.agreement_id).where('claim_id', 'is', null);
}

/** A billing of the older format names no service, and stands for all of them. */
export async function isServiceBilledWhole(context: Context, service: Service): Promise<boolean> {
  if (service.kind !== 'time') return false;
  const whole = billingsOf(context, service)
    .select('id')
    .where('kind', '=', 'whole')
    .where((eb) => eb('service_id', '=', service.id).or('service_id', 'is', null))
    .limit(1);
  return (await whole.executeTakeFirst()) !== undefined;
}

/**
 * The last day that is invoiced of a service's periods, or of its booked time. A timesheet is billed once for an
 * agreement, so time that went at 0 beside the rest counts too.
 */
export async function lastBilledDay(context: Context, service: Service): Promise<Day | undefined> {
  const billings = billingsOf(context, service);
  if (service.kind !== 'time') {
    const own = billings.select(sql<Day | null>`max(end_date)`.as('day')).where('service_id', '=', service.id);
    return (await own.executeTakeFirst())?.day ?? undefined;
  }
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
  const named = billingsOf(context, service).select('id').where('service_id', '=', service.id).limit(1);
  if (await named.executeTakeFirst()) return true;
  if (service.kind !== 'time') return false;
  return (await lastBilledDay(context, service)) !== undefined || isServiceBilledWhole(context, service);
}
