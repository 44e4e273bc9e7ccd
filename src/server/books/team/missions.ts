import { sql } from 'kysely';
import type { Day } from '../../../domain/calendar.ts';
import { addDays, addMonths, daysBetween, earliest, latest, monthOf, periodOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { toMicro } from '../../../domain/money.ts';
import { AgreementStatus, TimesheetStatus } from '../../../domain/statuses.ts';
import type { DayAccount } from '../../../domain/work/presence.ts';
import { type Mission, paceOf } from '../../../domain/work/staffing.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import type { BookedDay } from '../../work/absences/calendar.ts';

/** A service of an Active agreement that takes people's days. */
export interface Running {
  readonly service: Row<'services'>;
  readonly agreement: Row<'agreements'>;
  /** In millionths of a day, where it sells days. */
  readonly left: number | undefined;
}

export async function runningServices({ store }: Context, from: Day): Promise<Running[]> {
  const booked = sql<number>`(select cast(coalesce(sum(day_micro), 0) as bigint) from timesheet_entries where service_id = services.id)`;
  const rows = await store
    .from('services')
    .innerJoin('agreements', 'agreements.id', 'services.agreement_id')
    .selectAll('services')
    .select(booked.as('booked'))
    .where('status', '=', AgreementStatus.active)
    .where('end_date', '>=', from)
    .where('unit', '=', 'day')
    .where('sale_price', '!=', '0')
    .orderBy('services.id')
    .execute();
  return Promise.all(
    rows.map(async ({ booked, ...service }) => ({
      service,
      agreement: await store.get('agreements', service.agreement_id),
      left: service.kind === 'time' ? toMicro(service.quantity) - booked : undefined,
    })),
  );
}

/** With nothing booked yet: an order is spread over its agreement, a fixed price is full time, and a subscription is none. */
function plannedPace({ service, agreement }: Running): number {
  if (service.kind !== 'time') return service.kind === 'fixed' ? 1 : 0;
  const weekdays = ((daysBetween(agreement.start_date, agreement.end_date) + 1) * 5) / 7;
  return Math.min(Number(service.quantity) / weekdays, 1);
}

/**
 * Who is on each service: the person whom it names, or those who have booked on it since `from`. Their days to come
 * start after their last timesheet or, while that is a Draft, after the last day that they booked in its month.
 */
export async function missionsOf(
  context: Context,
  running: readonly Running[],
  booked: readonly BookedDay[],
  calendars: ReadonlyMap<number, readonly DayAccount[]>,
  from: Day,
): Promise<Mission[]> {
  const byService = groupBy(booked, ({ serviceId }) => serviceId);
  const reached = new Map<string, Day>();
  for (const { consultantId, day } of booked) {
    const key = `${consultantId} ${monthOf(day)}`;
    reached.set(key, latest(day, reached.get(key) ?? day));
  }
  const missions = running.flatMap((one) => {
    const { service, agreement } = one;
    const all = byService.get(service.id) ?? [];
    const lately = all
      .filter(({ day }) => monthOf(day) >= addMonths(monthOf(from), -1))
      .map(({ consultantId }) => consultantId);
    return [...new Set(service.consultant_id === null ? lately : [service.consultant_id])].map(async (personId) => {
      const own = all.filter(({ consultantId }) => consultantId === personId);
      const last = own.reduce<BookedDay | undefined>(
        (later, day) => (later && later.day > day.day ? later : day),
        undefined,
      );
      const isDraft =
        last && (await context.store.get('timesheets', last.timesheetId)).status === TimesheetStatus.draft;
      const covered = last
        ? isDraft
          ? (reached.get(`${personId} ${monthOf(last.day)}`) ?? last.day)
          : periodOf(monthOf(last.day)).end
        : addDays(from, -1);
      const pace = paceOf(own, calendars.get(personId) ?? [], {
        start: agreement.start_date,
        end: earliest(covered, agreement.end_date),
      });
      const open = { start: latest(addDays(covered, 1), from, agreement.start_date), end: agreement.end_date };
      return { personId, serviceId: service.id, open, pace: pace ?? plannedPace(one), isMeasured: pace !== undefined };
    });
  });
  // A pace that was seen takes its share of a day before one that is supposed.
  return (await Promise.all(missions)).sort((a, b) => Number(b.isMeasured) - Number(a.isMeasured));
}
