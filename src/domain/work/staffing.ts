import { type Day, isWithin, monthOf, type Period } from '../calendar.ts';
import { groupBy } from '../group-by.ts';
import { sum } from '../money.ts';
import { ascending } from '../order.ts';
import { type DayAccount, WHOLE_DAY_MICRO } from './presence.ts';

/** Days are in millionths throughout. */
interface Booked {
  readonly day: Day;
  readonly micro: number;
}

/** One person on one service. */
export interface Mission {
  readonly personId: number;
  readonly serviceId: number;
  /** The days on which it is still to be booked. */
  readonly open: Period;
  /** The share of each available day that it takes, from 0 to 1. */
  readonly pace: number;
}

/** The months over which a pace is measured. */
const PACE_MONTHS = 3;

/** The share of their available days that a person gave a service, over the last months in which they booked on it. */
export function paceOf(booked: readonly Booked[], days: readonly DayAccount[], within: Period): number | undefined {
  const months = [...new Set(booked.map(({ day }) => monthOf(day)))].sort().slice(-PACE_MONTHS);
  const counts = ({ day }: { day: Day }): boolean => months.includes(monthOf(day)) && isWithin(day, within);
  const available = sum(days.filter(counts).map(({ absent }) => WHOLE_DAY_MICRO - absent));
  const given = sum(booked.filter(counts).map(({ micro }) => micro));
  return available > 0 && given > 0 ? Math.min(given / available, 1) : undefined;
}

export interface Projection {
  readonly planned: readonly (Booked & Pick<Mission, 'personId' | 'serviceId'>)[];
  /** By service, the day that takes the last of its order. */
  readonly runsOut: ReadonlyMap<number, Day>;
  /** By service, what is left of its order at the end. */
  readonly left: ReadonlyMap<number, number>;
}

/**
 * Plays the days to come. Each mission takes its pace of what a day has free, while its order lasts: people on one
 * service share its order, and a service that is not in `ordered` has no limit.
 */
export function project(
  calendars: ReadonlyMap<number, readonly DayAccount[]>,
  missions: readonly Mission[],
  ordered: ReadonlyMap<number, number>,
): Projection {
  const left = new Map(ordered);
  const runsOut = new Map<number, Day>();
  const planned: Projection['planned'][number][] = [];
  const personDays = [...groupBy(missions, ({ personId }) => personId)]
    .flatMap(([personId, own]) => (calendars.get(personId) ?? []).map((account) => ({ account, own })))
    .sort((a, b) => ascending(a.account.day, b.account.day));

  for (const { account, own } of personDays) {
    const { day, absent } = account;
    let free = account.unexplained;
    for (const { personId, serviceId, open, pace } of own) {
      const rest = left.get(serviceId) ?? Infinity;
      const micro = Math.min(Math.ceil(pace * (WHOLE_DAY_MICRO - absent)), free, rest);
      if (micro <= 0 || !isWithin(day, open)) continue;
      planned.push({ personId, serviceId, day, micro });
      free -= micro;
      if (rest !== Infinity) left.set(serviceId, rest - micro);
      if (rest === micro) runsOut.set(serviceId, day);
    }
  }
  return { planned, runsOut, left };
}
