import type { Day } from '../../domain/calendar.ts';
import { addMonths, dayIn, latest } from '../../domain/calendar.ts';
import type { Text } from '../../i18n/text.ts';
import type { Context } from './context.ts';

/** Blank, and so before any day, while nothing is locked. */
export function firstOpenDay({ company }: Context): Day {
  return company.locked_month ? dayIn(addMonths(company.locked_month, 1), 1) : '';
}

/** What comes in late does not change a locked month. */
export function bookingDay(context: Context, date: Day, notice: (values: { day: Day }) => Text): Day {
  const day = latest(date, firstOpenDay(context));
  if (day !== date) context.notify('booked-later', notice({ day }));
  return day;
}
