import type { MyMonth } from '../../../src/api/areas/books/my-month.ts';
import type { TimesheetRow } from '../../../src/api/areas/work/timesheets.ts';
import type { Period } from '../../../src/domain/calendar.ts';
import { dayIn, dayOfMonthOf, isWithin } from '../../../src/domain/calendar.ts';
import type { Decimal } from '../../../src/domain/money.ts';
import { decimal, exact, fromMicro, toMicro } from '../../../src/domain/money.ts';
import { TimesheetStatus } from '../../../src/domain/statuses.ts';
import { isInDays } from '../../../src/domain/work/booked-time.ts';
import { type Account, accountFor } from '../../../src/domain/work/presence.ts';
import type { Text } from '../../../src/i18n/text.ts';
import { timesheetText } from '../../../src/i18n/work/timesheets.ts';
import { daysIn, type Entry, entriesOf, type FreeDay, withDay } from '../../work/timesheets/entries.ts';

export type OwnService = MyMonth['services'][number];

/** One figure of the calendar, as it is sent. */
export interface Change {
  readonly service: number;
  readonly dayOfMonth: number;
  readonly day: Decimal;
}

/** What was changed and not saved, by service and day. */
export type Changes = ReadonlyMap<string, Change>;

export function entriesWith({ services, entries }: MyMonth, changes: Changes = new Map()): Entry[] {
  return [...entries, ...changes.values()].reduce<Entry[]>((held, { service: id, dayOfMonth, day }) => {
    const service = services.find(({ value }) => value === id);
    return service ? withDay(held, service, dayOfMonth, decimal(day)) : held;
  }, []);
}

export function changesTo(month: MyMonth, entries: readonly Entry[]): Changes {
  const figures = (some: readonly Entry[]): Map<string, Change> =>
    new Map(
      some.map(({ service, dayOfMonth, day }) => [
        `${service.value} ${dayOfMonth}`,
        { service: Number(service.value), dayOfMonth, day: decimal(day) },
      ]),
    );
  const [stored, wanted] = [figures(entriesWith(month)), figures(entries)];
  return new Map([
    ...[...stored].filter(([key]) => !wanted.has(key)).map(([key, one]) => [key, { ...one, day: '0' }] as const),
    ...[...wanted].filter(([key, { day }]) => stored.get(key)?.day !== day),
  ]);
}

export function accountOf({ month, workingDays, absences }: MyMonth, entries: readonly Entry[]): Account {
  return accountFor(
    workingDays,
    { starts: null, ends: null },
    absences.filter(({ status }) => status !== 'refused').map(({ from, to, half }) => ({ start: from, end: to, half })),
    entries
      .filter(isInDays)
      .map(({ dayOfMonth, day }) => ({ day: dayIn(month, dayOfMonth), micro: toMicro(decimal(day)) })),
  );
}

/** The working days that a service can be filled on: those of its agreement. */
export function freeDaysFor(month: MyMonth, service: OwnService): FreeDay[] {
  return accountOf(month, [])
    .days.filter(({ day }) => isWithin(day, service))
    .map(({ day, absent, unexplained }) => ({
      dayOfMonth: dayOfMonthOf(day),
      absent: Number(fromMicro(absent)),
      free: Number(fromMicro(unexplained)),
    }));
}

export function timesheetOf({ timesheets }: MyMonth, service: OwnService): TimesheetRow | undefined {
  return timesheets.find(({ id }) => id === service.timesheet);
}

export function lockOn(month: MyMonth, service: OwnService): Text | undefined {
  const timesheet = timesheetOf(month, service);
  return timesheet?.status === TimesheetStatus.approved ? timesheetText.locked(timesheet) : undefined;
}

/** Takes off the days that an absence has since taken, unless they are approved. */
export function withRoomFor(month: MyMonth, entries: readonly Entry[], absence: Period): Entry[] {
  let trimmed = [...entries];
  for (const { day, absent } of accountOf(month, []).days.filter((one) => isWithin(one.day, absence))) {
    const dayOfMonth = dayOfMonthOf(day);
    for (const service of month.services.filter((one) => isInDays(one) && !lockOn(month, one)).toReversed()) {
      const excess = exact(daysIn(trimmed.filter(isInDays), dayOfMonth))
        .plus(fromMicro(absent))
        .minus(1);
      if (excess.gt(0))
        trimmed = withDay(
          trimmed,
          service,
          dayOfMonth,
          decimal(exact(daysIn(entriesOf(trimmed, service), dayOfMonth)).minus(excess)),
        );
    }
  }
  return trimmed;
}
