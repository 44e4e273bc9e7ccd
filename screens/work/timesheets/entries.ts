import type { Option } from '../../../src/api/core/shapes.ts';
import type { Output } from '../../../src/api/index.ts';
import type { Period } from '../../../src/domain/calendar.ts';
import { type Decimal, decimal, exact } from '../../../src/domain/money.ts';
import { isInDays, mostPerDate } from '../../../src/domain/work/booked-time.ts';
import type { ServiceUnit } from '../../../src/domain/work/services.ts';

export interface Entry {
  readonly agreement: Option;
  readonly service: Option;
  readonly dayOfMonth: number;
  readonly day: Decimal | number;
  readonly unit: ServiceUnit;
  readonly invoiced?: boolean;
}

/** One that is on offer has its agreement's dates. */
export type Service = Option & { readonly agreement: Option; readonly unit: ServiceUnit } & Partial<Period>;

export function entriesOf(entries: readonly Entry[], service: Option): Entry[] {
  return entries.filter((entry) => entry.service.value === service.value);
}

export function daysIn(entries: readonly Entry[], dayOfMonth?: number): Decimal {
  const counted = entries.filter((entry) => dayOfMonth === undefined || entry.dayOfMonth === dayOfMonth);
  return decimal(counted.reduce((total, { day }) => total.plus(day), exact(0)));
}

/** Sets one cell. More than a date can hold counts as that much, and 0 empties it. */
export function withDay(entries: readonly Entry[], service: Service, dayOfMonth: number, days: Decimal): Entry[] {
  const { agreement, value, label, unit } = service;
  const most = String(mostPerDate[unit]);
  const others = entries.filter((entry) => entry.service.value !== value || entry.dayOfMonth !== dayOfMonth);
  if (exact(days).lte(0)) return others;
  const entry = { agreement, service: { value, label }, dayOfMonth, unit, day: exact(days).gt(most) ? most : days };
  return [...others, entry].sort((a, b) => a.dayOfMonth - b.dayOfMonth);
}

/** A working day, with what absences and other timesheets leave of it. */
export type FreeDay = Output<'timesheets.freeDays'>[number];

/** Gives the service what its empty working days have left once the other services are counted. */
export function withWorkingDays(entries: readonly Entry[], service: Service, freeDays: readonly FreeDay[]): Entry[] {
  const own = entriesOf(entries, service);
  return freeDays
    .filter(({ dayOfMonth }) => !own.some((entry) => entry.dayOfMonth === dayOfMonth))
    .reduce(
      (filled, { dayOfMonth, free }) =>
        withDay(filled, service, dayOfMonth, decimal(exact(free).minus(daysIn(entries.filter(isInDays), dayOfMonth)))),
      [...entries],
    );
}

export function bookedServices(entries: readonly Entry[]): Service[] {
  return entries.map(({ service, agreement, unit }) => ({ ...service, agreement, unit }));
}

export function distinct(services: readonly Service[]): Service[] {
  const merged = new Map<Service['value'], Service>();
  for (const service of services) merged.set(service.value, { ...merged.get(service.value), ...service });
  return [...merged.values()];
}
