import type { Month } from '../../../domain/calendar.ts';
import { someOf } from '../../../domain/findings/finding.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import { monthText } from '../../../i18n/books/month.ts';
import type { Context } from '../../core/context.ts';
import { optionOf } from '../../core/record-options.ts';
import type { Row } from '../../tables.ts';
import { withoutTimesheet } from '../../work/timesheets/without-timesheet.ts';

async function someNames(context: Context, userIds: readonly number[]): Promise<string> {
  const users = await Promise.all([...new Set(userIds)].map((id) => optionOf(context, 'users', id)));
  return someOf(users.map(({ label }) => label));
}

/** Names those whose timesheet, among these, is still a draft. */
export async function noteDrafts(
  context: Context,
  timesheets: readonly Pick<Row<'timesheets'>, 'consultant_id' | 'status'>[],
): Promise<void> {
  const ids = timesheets.filter(({ status }) => status === TimesheetStatus.draft).map((one) => one.consultant_id);
  if (ids.length > 0) context.notify('not-handed-in', monthText.notHandedIn({ names: await someNames(context, ids) }));
}

export async function noteWithoutTimesheet(context: Context, month: Month): Promise<void> {
  const ids = await withoutTimesheet(context, month);
  if (ids.length > 0)
    context.notify('no-timesheet', monthText.withoutTimesheet({ names: await someNames(context, ids) }));
}
