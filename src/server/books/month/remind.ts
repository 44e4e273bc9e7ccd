import type { MonthRow } from '../../../api/areas/books/month.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import { monthText } from '../../../i18n/books/month.ts';
import type { Context } from '../../core/context.ts';
import type { Steps } from '../../core/handler.ts';
import { find } from '../../core/lookup.ts';
import { toOption } from '../../core/record-options.ts';
import { checkMailConfigured } from '../../mail/settings/outlet.ts';
import { queueTimesheetReminder } from '../../work/timesheets/reminder.ts';
import { deliveryFailures, foreseenFailure, writeOrRehearse } from './attempts.ts';
import { monthBoard } from './board.ts';

type Request = Parsed<'month.remind'>;
type Reminder = Output<'month.remind'>['rows'][number];

/** One mail per late consultant, which names all the customers that their timesheets are missing or drafts for. */
async function queueReminders(
  context: Context,
  request: Request,
): Promise<(readonly [Reminder, number | undefined])[]> {
  await checkMailConfigured(context);
  const only = request.consultant && (await find(context, 'users', request.consultant, { field: 'consultant' }));
  const late = new Map<string | number, MonthRow[]>();
  const board = await monthBoard(context, request.month);
  for (const row of board.rows) {
    const uid = row.consultant?.value;
    if ((row.state === 'missing' || row.isDraft) && uid && (!only || only.uid === uid))
      late.set(uid, [...(late.get(uid) ?? []), row]);
  }
  for (const { value: uid } of board.withoutTimesheet) if (!only || only.uid === uid) late.set(uid, []);
  if (late.size === 0) context.notify('unchanged', monthText.nobodyLate);

  const queued: (readonly [Reminder, number | undefined])[] = [];
  for (const [uid, rows] of late) {
    const user = await find(context, 'users', uid);
    const consultant = toOption('users', user);
    const mailId = await queueTimesheetReminder(
      context,
      user,
      request.month,
      rows.map(({ customer }) => customer.label),
    );
    if (!mailId) context.notify('unchanged', monthText.remindedToday({ name: consultant.label }));
    const error = mailId && request.dryRun ? await foreseenFailure(context, mailId) : null;
    const agreements = [...new Map(rows.map(({ agreement }) => [agreement.value, agreement])).values()];
    queued.push([{ consultant, agreements, sent: mailId !== undefined && !error, error }, mailId]);
  }
  return queued;
}

export async function remindLate(steps: Steps, request: Request): Promise<{ rows: Reminder[] }> {
  const queued = await writeOrRehearse(steps, request.dryRun === true, (context) => queueReminders(context, request));
  const failures = await deliveryFailures(steps, request.dryRun ? [] : queued.flatMap(([, mailId]) => mailId ?? []));
  return {
    rows: queued.map(([reminder, mailId]) => {
      const error = mailId && failures.get(mailId);
      return error ? { ...reminder, sent: false, error } : reminder;
    }),
  };
}
