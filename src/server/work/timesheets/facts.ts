import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { dayIn, isWithin, type Month, periodOf } from '../../../domain/calendar.ts';
import type { DayBooked, Order, Outside } from '../../../domain/findings/time.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { sumOf, toMicro } from '../../../domain/money.ts';
import { WHOLE_DAY_MICRO } from '../../../domain/work/presence.ts';
import { inBatches } from '../../core/batches.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { datesOf } from '../agreements/deal.ts';

type Timesheet = Pick<Row<'timesheets'>, 'month' | 'consultant_id'>;

const total = sql<number>`cast(sum(day_micro) as bigint)`;

/** Answers the days of a timesheet's consultant in its month, if any date makes more than one day. */
export async function overfullMonths(
  { store }: Context,
  timesheets: readonly Timesheet[],
): Promise<(timesheet: Timesheet) => readonly DayBooked[]> {
  const daysOf = (some: readonly Timesheet[]) =>
    store
      .from('timesheets')
      .innerJoin('timesheet_entries', 'timesheet_entries.timesheet_id', 'timesheets.id')
      .innerJoin('services', 'services.id', 'timesheet_entries.service_id')
      .where('month', 'in', [...new Set(some.map(({ month }) => month))])
      .where('timesheets.consultant_id', 'in', [...new Set(some.map(({ consultant_id }) => consultant_id))])
      .where('unit', '=', 'day')
      .select(['month', 'timesheets.consultant_id']);
  if (timesheets.length === 0) return () => [];
  const differs = (column: string): RawBuilder<unknown> => sql`min(${sql.ref(column)}) <> max(${sql.ref(column)})`;
  // Most people have one timesheet on one service, and their days need no adding up.
  const mixed = await daysOf(timesheets)
    .groupBy(['month', 'timesheets.consultant_id'])
    .having(sql<SqlBool>`${differs('timesheet_id')} or ${differs('service_id')} or max(day_micro) > ${WHOLE_DAY_MICRO}`)
    .execute();
  if (mixed.length === 0) return () => [];
  const overfull = await daysOf(mixed)
    .distinct()
    .groupBy(['month', 'timesheets.consultant_id', 'day_of_month'])
    .having(total, '>', WHOLE_DAY_MICRO)
    .execute();
  if (overfull.length === 0) return () => [];
  const days = await daysOf(overfull)
    .select(['number', 'services.agreement_id as agreementId', 'service_id as serviceId'])
    .select(['day_of_month as dayOfMonth', 'day_micro as micro'])
    .orderBy('timesheets.id')
    .execute();
  const keyOf = ({ month, consultant_id }: Timesheet): string => `${month} ${consultant_id}`;
  const byConsultant = groupBy(days, keyOf);
  return (timesheet) => byConsultant.get(keyOf(timesheet)) ?? [];
}

/**
 * Answers a service's order, if more is booked on it than its quantity. For a month, it counts what is booked by that
 * month's end and what is billed of later ones, so that a month is not blamed for the next.
 */
export async function exceededOrders(
  { store }: Context,
  serviceIds: readonly number[],
): Promise<(serviceId: number, month?: Month) => Order[]> {
  if (serviceIds.length === 0) return () => [];
  const totals = await store
    .from('services')
    .select(['id', 'agreement_id', 'name', 'unit', 'quantity'])
    .select(
      sql<number>`(select coalesce(${total}, 0) from timesheet_entries where service_id = services.id)`.as('micro'),
    )
    .where('id', 'in', [...new Set(serviceIds)])
    // The quantity of a fixed or recurring service is no count of time.
    .where('kind', '=', 'time')
    .execute();
  const exceeded = totals.filter(({ micro, quantity }) => micro > toMicro(quantity));
  if (exceeded.length === 0) return () => [];
  const orders = new Map(
    await Promise.all(
      exceeded.map(async ({ id, agreement_id, name, unit, quantity }) => {
        const { number: agreementNumber } = await store.get('agreements', agreement_id);
        return [id, { name, unit, quantity, agreementNumber }] as const;
      }),
    ),
  );
  const months = await store
    .from('timesheets')
    .innerJoin('timesheet_entries', 'timesheet_entries.timesheet_id', 'timesheets.id')
    .select(['service_id', 'month', 'invoiced', total.as('micro')])
    .where('service_id', 'in', [...orders.keys()])
    .groupBy(['service_id', 'month', 'invoiced'])
    .execute();
  const byService = groupBy(months, ({ service_id }) => service_id);
  return (serviceId, until) => {
    const order = orders.get(serviceId);
    const counted = byService.get(serviceId)?.filter(({ month, invoiced }) => !until || month <= until || invoiced);
    return order && counted ? [{ ...order, bookedMicro: sumOf(counted, 'micro') }] : [];
  };
}

/** Answers what a timesheet books outside an agreement's dates. Only a month that it does not wholly cover is read. */
export async function daysOutside(
  { store }: Context,
  parts: readonly { readonly timesheet: Row<'timesheets'>; readonly agreementId: number }[],
): Promise<(timesheetId: number, agreementId: number) => Outside | undefined> {
  const agreementOf = await store.getAll(
    'agreements',
    parts.map(({ agreementId }) => agreementId),
  );
  const dated = parts.map(({ timesheet, agreementId }) => ({ timesheet, agreement: agreementOf(agreementId) }));
  const cut = dated.filter(({ timesheet, agreement }) => {
    const { start, end } = periodOf(timesheet.month);
    return start < agreement.start_date || agreement.end_date < end;
  });
  const entries = await Promise.all(
    inBatches(cut.map(({ timesheet }) => timesheet.id)).map((ids) =>
      store
        .from('timesheet_entries')
        .select(['timesheet_id', 'agreement_id', 'day_of_month'])
        .where('timesheet_id', 'in', ids)
        .execute(),
    ),
  );
  const booked = groupBy(entries.flat(), (entry) => `${entry.timesheet_id} ${entry.agreement_id}`);
  const outside = new Map<string, Outside>();
  for (const { timesheet, agreement } of cut) {
    const key = `${timesheet.id} ${agreement.id}`;
    const days = (booked.get(key) ?? [])
      .map(({ day_of_month }) => day_of_month)
      .filter((day) => !isWithin(dayIn(timesheet.month, day), datesOf(agreement)));
    if (days.length > 0) outside.set(key, { agreementNumber: agreement.number, days });
  }
  return (timesheetId, agreementId) => outside.get(`${timesheetId} ${agreementId}`);
}
