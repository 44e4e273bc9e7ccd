import type { Month } from '../../../domain/calendar.ts';
import { formatLongMonth } from '../../../domain/display.ts';
import { UserStatus } from '../../../domain/statuses.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import { translator } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { LetterKind } from '../../core/letter.ts';
import { userAddressee } from '../../mail/queue/addressees.ts';
import { enqueue, mailsAbout } from '../../mail/queue/enqueue.ts';
import { checkMailConfigured } from '../../mail/settings/outlet.ts';
import type { Row } from '../../tables.ts';

/** Answers the id of the mail, or nothing if the consultant has already been reminded of this month today. */
export async function queueTimesheetReminder(
  context: Context,
  user: Row<'users'>,
  month: Month,
  customers: readonly string[],
): Promise<number | undefined> {
  await checkMailConfigured(context);
  const kind = 'timesheet-reminder';
  const sentToday = mailsAbout(context, kind, user.id).where('about', '=', month).where('sent_on', '=', context.today);
  if (await sentToday.select('id').executeTakeFirst()) return undefined;
  const detail = [...new Set(customers)].join(', ');
  return enqueue(context, { kind, recordId: user.id, about: month, recipient: user.email, detail });
}

export const timesheetReminderLetter: LetterKind<'timesheet-reminder'> = {
  async compose(context, mail) {
    const user = await context.store.get('users', mail.record_id);
    if (user.status === UserStatus.inactive || user.status === UserStatus.deleted)
      return { obsolete: queueText.userChanged };
    const { name, ...to } = await userAddressee(context, user);
    const month = formatLongMonth(mail.about, translator(to.language));
    return { ...to, values: { name, month, customers: mail.detail }, attachments: [] };
  },
};
