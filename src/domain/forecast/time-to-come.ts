import type { Day, Month, Period } from '../calendar.ts';
import { groupBy } from '../group-by.ts';
import { sum, sumOf } from '../money.ts';
import { type Away, daysAway } from '../work/absences.ts';

/** In millionths of the service's unit, as is all time here. */
export interface MonthBooked {
  readonly personId: number;
  readonly month: Month;
  readonly micro: number;
  /** A draft may still grow. */
  readonly isDraft: boolean;
}

/** A service that sells time. */
export interface TimeOrder {
  readonly period: Period;
  readonly orderedMicro: number;
  /** All that was ever booked on it. */
  readonly bookedMicro: number;
  /** What was booked in the calendar's months. */
  readonly lately: readonly MonthBooked[];
}

export interface Calendar {
  /** Each month's working days, in order, from the earliest that tells a pace to the last that is forecast. */
  readonly months: ReadonlyMap<Month, readonly Day[]>;
  /** The earliest month that may still be waiting for its timesheets. */
  readonly from: Month;
  /** Someone with nothing booked since this month has left the service. */
  readonly activeSince: Month;
  /** Each person's approved absences. */
  readonly absences: ReadonlyMap<number, readonly Away[]>;
  weekdaysIn(period: Period): number;
}

/** `days` are in order. */
export function daysIn(days: readonly Day[], { start, end }: Period): readonly Day[] {
  return start <= (days[0] ?? '') && (days.at(-1) ?? '') <= end
    ? days
    : days.filter((day) => start <= day && day <= end);
}

function daysPresent({ absences }: Calendar, personId: number | undefined, days: readonly Day[]): number {
  const [first = '', last = ''] = [days[0], days.at(-1)];
  const own = absences.get(personId ?? 0)?.filter(({ start, end }) => start <= last && end >= first);
  return own?.length ? Math.max(days.length - daysAway(own, days), 0) : days.length;
}

/** Each person's time for a day that they work, over the months that they handed in. With none, the order is spread evenly. */
function pacesOf(order: TimeOrder, calendar: Calendar): { pace: number; own: readonly MonthBooked[] }[] {
  const even = (): number => order.orderedMicro / Math.max(calendar.weekdaysIn(order.period), 1);
  if (order.bookedMicro === 0) return [{ pace: even(), own: [] }];
  const people = [...groupBy(order.lately, ({ personId }) => personId).values()].filter((own) =>
    own.some(({ month }) => month >= calendar.activeSince),
  );
  return people.map((own) => {
    const handedIn = own.filter(({ isDraft }) => !isDraft);
    const months = [...new Set(handedIn.map(({ month }) => month))];
    const days = sum(
      months.map((month) =>
        daysPresent(calendar, own[0].personId, daysIn(calendar.months.get(month) ?? [], order.period)),
      ),
    );
    return { own, pace: days > 0 ? sumOf(handedIn, 'micro') / days : even() / people.length };
  });
}

/**
 * What is still to be booked, month by month, until the order or its agreement ends. A person's time to come starts
 * after the last timesheet that they handed in, and a draft's own time is taken off its month. Months after
 * `until` are left out.
 */
export function timeToCome(
  order: TimeOrder,
  calendar: Calendar,
  until?: Month,
): { month: Month; day: Day; micro: number }[] {
  let left = order.orderedMicro - order.bookedMicro;
  if (left <= 0 || (until && until < calendar.from)) return [];
  const paces = pacesOf(order, calendar);
  const toCome = [];
  for (const [month, all] of calendar.months) {
    if (month < calendar.from) continue;
    if (until && month > until) break;
    const days = daysIn(all, order.period);
    const [day] = days;
    if (!day) continue;
    let micro = 0;
    for (const { pace, own } of paces) {
      if (own.some((one) => !one.isDraft && one.month >= month)) continue;
      const drafted = own.reduce((total, one) => total + (one.month === month ? one.micro : 0), 0);
      micro += Math.max(Math.round(pace * daysPresent(calendar, own[0]?.personId, days)) - drafted, 0);
    }
    micro = Math.min(micro, left);
    left -= micro;
    if (micro > 0) toCome.push({ month, day, micro });
  }
  return toCome;
}
