import { joined, type Text } from '../../i18n/text.ts';
import { calendarText } from '../../i18n/work/timesheet-calendar.ts';
import { unitText } from '../../i18n/work/units.ts';
import { limits } from '../limits.ts';
import { type Decimal, decimal, exact } from '../money.ts';
import { type ServiceUnit, serviceUnits } from './services.ts';

/** The most that one service can be booked on one date. */
export const mostPerDate: Readonly<Record<ServiceUnit, number>> = { day: 1, hour: 24, unit: limits.unitsPerDate };

export interface BookedTime {
  readonly unit: ServiceUnit;
  /** In that unit. */
  readonly day: Decimal | number;
}

/** Only days count as days worked. */
export function isInDays({ unit }: Pick<BookedTime, 'unit'>): boolean {
  return unit === 'day';
}

/** Days, hours and units are never added together. Nothing at all is none of the `usual` unit. */
export function totalsByUnit(
  booked: readonly BookedTime[],
  usual: ServiceUnit = 'day',
): { unit: ServiceUnit; total: Decimal }[] {
  const totals = serviceUnits
    .map((unit) => {
      const own = booked.filter((entry) => entry.unit === unit);
      return { unit, total: decimal(own.reduce((total, { day }) => total.plus(day), exact(0))) };
    })
    .filter(({ total }) => total !== '0');
  return totals.length > 0 ? totals : [{ unit: usual, total: '0' }];
}

/** "19.5 days + 6 hours". */
export function spellTime(
  booked: readonly BookedTime[],
  format: (total: Decimal) => string,
  usual?: ServiceUnit,
): Text {
  const parts = totalsByUnit(booked, usual).map(({ unit, total }) => {
    const [count, shown] = [Number(total), format(total)];
    if (unit === 'day') return calendarText.days({ count, days: shown });
    return (unit === 'hour' ? unitText.hourCount : unitText.unitCount)({ count, total: shown });
  });
  return joined(parts, ' + ');
}
