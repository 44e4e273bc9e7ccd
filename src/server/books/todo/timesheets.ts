import { addMonths, type Month, monthOf } from '../../../domain/calendar.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import type { Context } from '../../core/context.ts';
import { visibleTimesheets } from '../../work/timesheets/visibility.ts';
import { withoutTimesheet } from '../../work/timesheets/without-timesheet.ts';
import { type Found, foundIn } from './work.ts';

/** The months of the drafts that are overdue, the caller's own or the others': those of past months, and any that was returned. */
async function lateDrafts(context: Context, whose: '=' | '!='): Promise<Month[]> {
  const drafts = await (await visibleTimesheets(context))
    .select('month')
    .where('status', '=', TimesheetStatus.draft)
    .where('invoiced', '=', 0)
    .where('consultant_id', whose, context.user.id)
    .where((eb) => eb('month', '<', monthOf(context.today)).or('return_reason', '!=', ''))
    .execute();
  return drafts.map(({ month }) => month);
}

/** Last month, once for each employee who has no timesheet in it, until it is locked. */
async function emptyMonths(context: Context, onlyId?: number): Promise<Month[]> {
  const month = addMonths(monthOf(context.today), -1);
  if (month <= (context.company.locked_month ?? '')) return [];
  return (await withoutTimesheet(context, month, onlyId)).map(() => month);
}

export async function ownTimesheetsToHandIn(context: Context): Promise<Found> {
  return foundIn([...(await lateDrafts(context, '=')), ...(await emptyMonths(context, context.user.id))]);
}

export async function timesheetsNotHandedIn(context: Context): Promise<Found> {
  return foundIn(await lateDrafts(context, '!='));
}

export async function employeesWithoutTimesheet(context: Context): Promise<Found> {
  return foundIn(await emptyMonths(context));
}
