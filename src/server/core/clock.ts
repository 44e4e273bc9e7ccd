import { type Day, isDay } from '../../domain/calendar.ts';
import { invalidField } from '../../domain/problem.ts';
import { borrowedDayAt } from '../../domain/time-zone.ts';
import { validationText } from '../../i18n/core/validation.ts';

export function nowSeconds(): number {
  return Math.floor(Date.now() / 1000);
}

export function checkToday(today: string | undefined): void {
  if (today !== undefined && !isDay(today)) {
    throw invalidField('COMPTOIR_TODAY', validationText.notDay({ value: today, example: '2026-12-01' }));
  }
}

const known = new Map<string, { minute: number; day: Day }>();

/** The calendar day in `zone`. */
export function todayIn(zone: string): Day {
  const minute = Math.floor(Date.now() / 60_000);
  const cached = known.get(zone);
  if (cached?.minute === minute) return cached.day;
  const day = borrowedDayAt(nowSeconds(), zone);
  known.set(zone, { minute, day });
  return day;
}
