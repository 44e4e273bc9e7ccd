import { sql } from 'kysely';
import { type Day, earliest } from '../../../domain/calendar.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';

/**
 * Answers the date that a draft with one of these `dates` would be issued with. Where numbers are taken at issue they
 * must follow the dates, so one that is dated before the last issued invoice moves to today.
 */
export async function datesAtIssue(
  { store, today, company }: Context,
  dates: readonly Day[],
): Promise<(date: Day) => Day> {
  const oldest = dates.reduce((one, other) => earliest(one, other), today);
  if (company.number_at !== 'issue' || oldest === today) return (date) => date;
  const last = await store
    .from('invoices')
    .select('issue_date')
    .where('issue_date', '>', oldest)
    .where('stage', '!=', InvoiceStatus.draft)
    .where('imported', '=', 0)
    .orderBy('issue_date', 'desc')
    .limit(sql.lit(1))
    .executeTakeFirst();
  return (date) => (last && date < last.issue_date && date < today ? today : date);
}
