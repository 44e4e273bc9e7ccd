import type { Output, Parsed } from '../../../api/index.ts';
import { formatLongMonth } from '../../../domain/display.ts';
import { refused } from '../../../domain/problem.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import { translator } from '../../../i18n/text.ts';
import { roundTripText } from '../../../i18n/work/round-trip.ts';
import { timesheetText } from '../../../i18n/work/timesheets.ts';
import type { Context } from '../../core/context.ts';
import type { LetterKind } from '../../core/letter.ts';
import { userAddressee } from '../../mail/queue/addressees.ts';
import { enqueue } from '../../mail/queue/enqueue.ts';
import type { Queued } from '../../mail/queue/with-mail.ts';
import { isMailConfigured } from '../../mail/settings/outlet.ts';
import type { Row } from '../../tables.ts';
import { presentTimesheet } from './present.ts';
import { checkStatusChange, giveBack } from './status.ts';
import { findTimesheet } from './visibility.ts';

/** One that is returned already takes another reason. */
export async function sendBack(context: Context, row: Row<'timesheets'>, reason: string): Promise<boolean> {
  if (row.status === TimesheetStatus.draft && ['', reason].includes(row.return_reason))
    throw refused('not-handed-in', roundTripText.notHandedIn(row));
  await checkStatusChange(context, row, TimesheetStatus.draft);
  return giveBack(context, row, reason);
}

export async function returnTimesheet(
  context: Context,
  { id, reason }: Parsed<'timesheets.return'>,
): Promise<Queued<Output<'timesheets.return'>>> {
  const { store } = context;
  const row = await findTimesheet(context, id);
  const isTold = await sendBack(context, row, reason);
  const answer = await presentTimesheet(context, await store.get('timesheets', row.id));
  if (!isTold) return { answer, mailIds: [] };
  if (!(await isMailConfigured(context))) {
    context.notify('mail-not-configured', roundTripText.notMailed);
    return { answer, mailIds: [] };
  }
  const recipient = (await store.get('users', row.consultant_id)).email;
  const mail = {
    kind: 'timesheet-returned',
    recordId: row.id,
    about: row.number,
    recipient,
    supersedes: true,
  } as const;
  return { answer, mailIds: [await enqueue(context, mail)] };
}

export const returnedLetter: LetterKind<'timesheet-returned'> = {
  async compose(context, mail) {
    const { store } = context;
    const [timesheet] = await store.rows('timesheets', { id: mail.record_id });
    if (!timesheet) return { obsolete: queueText.recordGone };
    const { number, return_reason: reason } = timesheet;
    if (reason === '') return { obsolete: timesheetText.handedInAlready({ number }) };
    const { name, ...to } = await userAddressee(context, await store.get('users', timesheet.consultant_id));
    const customer = (await store.get('contacts', timesheet.customer_id)).name;
    const month = formatLongMonth(timesheet.month, translator(to.language));
    return { ...to, values: { name, customer, number, month, reason }, attachments: [] };
  },
};
