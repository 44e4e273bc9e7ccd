import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely';
import { type Day, latest, type Month, type Period } from '../../../domain/calendar.ts';
import { calendarYear, monthCount } from '../../../domain/periods.ts';
import { invalidField } from '../../../domain/problem.ts';
import { reportRuleText } from '../../../i18n/books/report-rules.ts';
import type { Context } from '../../core/context.ts';
import { currentYear, yearStartFor } from '../../reference/settings/financial-year.ts';

const MAX_REPORT_YEARS = 20;

export interface AskedPeriod {
  readonly start?: Day | undefined;
  readonly end?: Day | undefined;
  readonly year?: number | undefined;
}

export function inOrder(period: Period, endField = 'end'): Period {
  if (period.end < period.start) throw invalidField(endField, reportRuleText.endsBeforeStart(period));
  return period;
}

/** With no start it runs from that of the financial year, and with no end up to today. */
export function periodAsked(context: Context, { start, end, year }: AskedPeriod): Period {
  if (year !== undefined) {
    if (start || end) throw invalidField('year', reportRuleText.yearAndDays);
    return calendarYear(year);
  }
  if (start) return inOrder({ start, end: end ?? latest(start, context.today) });
  return end ? { start: yearStartFor(context, end), end } : currentYear(context);
}

/** For a report with an amount for each month. */
export function monthlyPeriodAsked(context: Context, asked: AskedPeriod): Period {
  const period = periodAsked(context, asked);
  if (monthCount(period) <= MAX_REPORT_YEARS * 12) return period;
  throw invalidField('start', reportRuleText.tooLong({ years: MAX_REPORT_YEARS }));
}

export function within(column: string, { start, end }: Period): Expression<SqlBool> {
  return sql`${sql.ref(column)} between ${start} and ${end}`;
}

export function monthOfColumn(column: string): RawBuilder<Month> {
  return sql`substr(${sql.ref(column)}, 1, 7)`;
}
