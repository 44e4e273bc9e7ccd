import { type Decimal, decimal, exact } from '../../domain/money.ts';
import { invalidField } from '../../domain/problem.ts';
import { timesheetCommandText } from '../../i18n/work/timesheet-commands.ts';

export interface Booking {
  readonly service: string;
  readonly dayOfMonth: number;
  readonly day: Decimal;
}

export interface Fill {
  readonly service: string;
  /** Without it, a day that the service already has is kept. */
  readonly share: Decimal | undefined;
}

export interface Plan {
  readonly stored: readonly Booking[];
  /** Set exactly as they are; a 0 clears the day, and keeps a fill off it. */
  readonly days: readonly Booking[];
  readonly fills: readonly Fill[];
  /** By day of the month, what absences and other timesheets leave of each working day. */
  readonly freeDays: ReadonlyMap<number, { readonly absent: number; readonly free: number }>;
  /** Hours and units take no part of a day. */
  countsDays(service: string): boolean;
  /** Whether the service's agreement runs on that day of the month. */
  runsOn(service: string, dayOfMonth: number): boolean;
}

/** The entries of a timesheet once its days are set, and each fill has taken what is left of every working day. */
export function planBookings({ stored, days, fills, freeDays, countsDays, runsOn }: Plan): Booking[] {
  const keyOf = ({ service, dayOfMonth }: Omit<Booking, 'day'>): string => `${dayOfMonth} ${service}`;
  const bookings = new Map([...stored, ...days].map((booking) => [keyOf(booking), booking]));
  const pinned = new Set(days.map(keyOf));
  // A share of 0 also clears the days that are outside the agreement.
  const open = ({ service, share }: Fill): number[] =>
    [...freeDays.keys()].filter(
      (dayOfMonth) => !pinned.has(keyOf({ service, dayOfMonth })) && (share === '0' || runsOn(service, dayOfMonth)),
    );
  const isMonthTaken = [...freeDays.values()].every(({ free }) => free === 0);

  // Shares are given back first, so that the order of the fills does not decide who finds room.
  for (const { service, share } of fills)
    if (share !== undefined)
      for (const dayOfMonth of open({ service, share })) bookings.delete(keyOf({ service, dayOfMonth }));
  for (const { service, share } of fills.toSorted(
    (a, b) => Number(a.share === undefined) - Number(b.share === undefined),
  )) {
    for (const dayOfMonth of open({ service, share })) {
      const key = keyOf({ service, dayOfMonth });
      const { absent = 0, free = 0 } = freeDays.get(dayOfMonth) ?? {};
      if (!countsDays(service)) {
        if (share !== undefined && absent < 1) bookings.set(key, { service, dayOfMonth, day: share });
        continue;
      }
      const others = [...bookings.values()].filter(
        (booking) => booking.dayOfMonth === dayOfMonth && countsDays(booking.service),
      );
      const left = others.reduce((rest, booking) => rest.minus(booking.day), exact(free));
      const day = share !== undefined && left.gt(share) ? share : decimal(left);
      if (!bookings.has(key) && left.gt(0)) bookings.set(key, { service, dayOfMonth, day });
    }
    if (share === '0' || [...bookings.values()].some((booking) => booking.service === service)) continue;
    const runs = freeDays.size === 0 || [...freeDays.keys()].some((dayOfMonth) => runsOn(service, dayOfMonth));
    if (!runs) throw invalidField('fill', timesheetCommandText.notRunning({ service }));
    throw invalidField(
      'fill',
      (isMonthTaken ? timesheetCommandText.noFreeDay : timesheetCommandText.noRoom)({ service }),
    );
  }
  return [...bookings.values()].filter(({ day }) => exact(day).gt(0)).sort((a, b) => a.dayOfMonth - b.dayOfMonth);
}
