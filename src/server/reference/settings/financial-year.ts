import type { Day, Period } from '../../../domain/calendar.ts';
import { financialYear, isWithin } from '../../../domain/calendar.ts';
import { yearStartBefore } from '../../../domain/periods.ts';
import type { Context } from '../../core/context.ts';
/** The one that the settings hold, which every other is counted from. */
export function knownYear({ company }: Pick<Context, 'company'>): Period {
  return { start: company.year_start, end: company.year_end };
}

export function currentYear(context: Pick<Context, 'company' | 'today'>): Period {
  return financialYear(knownYear(context), context.today);
}

/** Where a period starts when only its end is given. */
export function yearStartFor(context: Context, end: Day): Day {
  const year = currentYear(context);
  return isWithin(end, year) ? year.start : yearStartBefore(end, year.start);
}
