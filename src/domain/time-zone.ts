import { type Day, dayIn } from './calendar.ts';

const SECONDS_PER_DAY = 86_400;

/** Making a formatter costs as much as a thousand uses of one. */
const formatters = new Map<string, Intl.DateTimeFormat>();

const REMEMBERED_STARTS = 10_000;
const starts = new Map<string, number>();

function formatterFor(zone: string): Intl.DateTimeFormat {
  let formatter = formatters.get(zone);
  if (!formatter) {
    formatter = new Intl.DateTimeFormat('sv-SE', { timeZone: zone, dateStyle: 'short', timeStyle: 'medium' });
    formatters.set(zone, formatter);
  }
  return formatter;
}

export function isTimeZone(zone: string): boolean {
  try {
    formatterFor(zone);
    return true;
  } catch {
    return false;
  }
}

/** What a clock in `zone` reads at an instant, as `YYYY-MM-DD HH:mm:ss`. */
export function wallClock(seconds: number, zone: string): string {
  return formatterFor(zone).format(seconds * 1000);
}

export function dayAt(seconds: number, zone: string): Day {
  return wallClock(seconds, zone).slice(0, 10);
}

/** Borrows the process's zone for an instant: 3 ms, where the first `Intl` formatter would cost a command 30. */
export function borrowedDayAt(seconds: number, zone: string): Day {
  const own = process.env.TZ;
  process.env.TZ = zone;
  const at = new Date(seconds * 1000);
  const day = dayIn(`${at.getFullYear()}-${String(at.getMonth() + 1).padStart(2, '0')}`, at.getDate());
  if (own === undefined) delete process.env.TZ;
  else process.env.TZ = own;
  return day;
}

/** Only a formatter takes a zone's name in any case. */
const USUAL_ZONE = /^(UTC|[A-Z][a-z]+([/_][A-Z][a-z]+)+)$/;
let borrowingsLeft = 100;

/** As `dayAt`, for a command that may need only a page of them. */
export function printedDayAt(seconds: number, zone: string): Day {
  const isQuicker = !formatters.has(zone) && USUAL_ZONE.test(zone) && borrowingsLeft-- > 0;
  return isQuicker ? borrowedDayAt(seconds, zone) : dayAt(seconds, zone);
}

/** The first second of `day` in `zone`: midnight, or 01:00 where a clock change skips midnight. */
export function startOfDay(day: Day, zone: string): number {
  const key = `${zone} ${day}`;
  if (starts.size >= REMEMBERED_STARTS) starts.clear();
  const start = starts.get(key) ?? findStart(day, zone);
  starts.set(key, start);
  return start;
}

function findStart(day: Day, zone: string): number {
  const asUtc = Date.parse(`${day}T00:00:00Z`) / 1000;
  const offsetAt = (seconds: number): number =>
    Date.parse(`${wallClock(seconds, zone).replace(' ', 'T')}Z`) / 1000 - seconds;
  const withEarlierOffset = asUtc - offsetAt(asUtc - SECONDS_PER_DAY);
  const withLaterOffset = asUtc - offsetAt(asUtc + SECONDS_PER_DAY);
  if (withEarlierOffset === withLaterOffset) return withEarlierOffset;
  const first = Math.min(withEarlierOffset, withLaterOffset);
  return dayAt(first, zone) === day ? first : Math.max(withEarlierOffset, withLaterOffset);
}
