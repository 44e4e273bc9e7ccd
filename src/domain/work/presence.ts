import type { Day } from '../calendar.ts';
import { fromMicro, sum, toMicro } from '../money.ts';
import { type Away, daysAway } from './absences.ts';

export const WHOLE_DAY_MICRO = toMicro('1');

/** A person's first and last days with the firm, where they are known. */
export interface Employment {
  readonly starts: Day | null;
  readonly ends: Day | null;
}

export function isEmployedOn(day: Day, { starts, ends }: Employment): boolean {
  return (starts ?? day) <= day && day <= (ends ?? day);
}

/** In millionths of a day. The three make exactly one day. */
export interface DayAccount {
  readonly day: Day;
  readonly absent: number;
  readonly worked: number;
  readonly unexplained: number;
}

export interface Account extends Omit<DayAccount, 'day'> {
  /** The person's working days. */
  readonly days: readonly DayAccount[];
  /** Booked on a day off, on an absence or beyond a whole day. */
  readonly extra: number;
}

/** What became of each of a person's working days. `booked` is in millionths, and holds only services in days. */
export function accountFor(
  workingDays: readonly Day[],
  employment: Employment,
  absences: readonly Away[],
  booked: readonly { readonly day: Day; readonly micro: number }[],
): Account {
  const bookedOn = new Map<Day, number>();
  for (const { day, micro } of booked) bookedOn.set(day, (bookedOn.get(day) ?? 0) + micro);
  const days = workingDays
    .filter((day) => isEmployedOn(day, employment))
    .map((day) => {
      const absent = Math.min(daysAway(absences, [day]), 1) * WHOLE_DAY_MICRO;
      const worked = Math.min(bookedOn.get(day) ?? 0, WHOLE_DAY_MICRO - absent);
      return { day, absent, worked, unexplained: WHOLE_DAY_MICRO - absent - worked };
    });
  const totalOf = (part: 'absent' | 'worked' | 'unexplained'): number => sum(days.map((day) => day[part]));
  const worked = totalOf('worked');
  const extra = sum([...bookedOn.values()]) - worked;
  return { days, worked, extra, absent: totalOf('absent'), unexplained: totalOf('unexplained') };
}

/** Whether someone who booked nothing has a working day, or half of one, that no absence explains. */
export function hasDayToWork(workingDays: readonly Day[], employment: Employment, absences: readonly Away[]): boolean {
  return workingDays.some((day) => isEmployedOn(day, employment) && daysAway(absences, [day]) < 1);
}

/** In percent, to one decimal. Null for someone who had no day to sell. */
export function utilisationRate(billableMicro: number, workingDays: number, leaveDays: number): number | null {
  const available = (workingDays - leaveDays) * WHOLE_DAY_MICRO;
  return available > 0 ? Math.round((billableMicro * 1000) / available) / 10 : null;
}

export type Totals = Record<'workingDays' | 'worked' | 'absent' | 'unexplained' | 'extra', number>;

/** In days. */
export function totalsOf({ days, worked, absent, unexplained, extra }: Account): Totals {
  const inDays = (micro: number): number => Number(fromMicro(micro));
  return {
    workingDays: days.length,
    worked: inDays(worked),
    absent: inDays(absent),
    unexplained: inDays(unexplained),
    extra: inDays(extra),
  };
}

export function unexplainedIn({ days }: Account): Day[] {
  return days.filter(({ unexplained }) => unexplained > 0).map(({ day }) => day);
}
