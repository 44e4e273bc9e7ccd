import { type Day, dayIn, isDay } from '../../domain/calendar.ts';
import { invalidField } from '../../domain/problem.ts';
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
  const day = readLocalDay(zone);
  known.set(zone, { minute, day });
  return day;
}

/** Borrows the process's zone for an instant: 3 ms, where the first `Intl` formatter would cost every command 30. */
function readLocalDay(zone: string): Day {
  const own = process.env.TZ;
  process.env.TZ = zone;
  const now = new Date();
  const day = dayIn(`${now.getFullYear()}-${String(now.getMonth() + 1).padStart(2, '0')}`, now.getDate());
  if (own === undefined) delete process.env.TZ;
  else process.env.TZ = own;
  return day;
}
