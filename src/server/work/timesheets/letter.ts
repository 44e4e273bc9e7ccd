import { formatDecimal, formatLongMonth } from '../../../domain/display.ts';
import { fromMicro } from '../../../domain/money.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import { translator } from '../../../i18n/text.ts';
import { roundTripText } from '../../../i18n/work/round-trip.ts';
import type { Context } from '../../core/context.ts';
import type { LetterKind } from '../../core/letter.ts';
import { customerAddress, customerAddressee } from '../../mail/queue/addressees.ts';
import { enqueue } from '../../mail/queue/enqueue.ts';
import type { Row } from '../../tables.ts';
import { timesheetDocument } from './document.ts';
import { lacksSignature, setStatus } from './status.ts';

export async function queueTimesheetMail(context: Context, timesheet: Row<'timesheets'>): Promise<number> {
  const recipient = await customerAddress(context, timesheet.customer_id, 'contact');
  if (timesheet.status === TimesheetStatus.draft) await setStatus(context, timesheet, TimesheetStatus.sent);
  return enqueue(context, { kind: 'timesheet', recordId: timesheet.id, about: timesheet.number, recipient });
}

export const timesheetLetter: LetterKind<'timesheet'> = {
  async compose(context, mail) {
    const [timesheet] = await context.store.rows('timesheets', { id: mail.record_id });
    if (!timesheet) return { obsolete: queueText.recordGone };
    const { name, ...to } = await customerAddressee(context, timesheet.customer_id, 'contact');
    const document = await timesheetDocument(context, timesheet);
    const t = translator(to.language);
    const customer = await context.store.get('contacts', timesheet.customer_id);
    const values = {
      name,
      customer: document.buyer.name,
      number: document.number,
      consultant: document.consultant,
      month: formatLongMonth(document.month, t),
      days: formatDecimal(fromMicro(timesheet.days_micro), {
        decimalMark: document.decimalMark,
        thousandSeparator: '',
      }),
      signature: lacksSignature(timesheet, customer) ? t(roundTripText.pleaseSign) : '',
    };
    return { ...to, values, attachments: [{ timesheet: document }] };
  },
  async record({ store, today }, mail, fate) {
    if (fate !== 'sent') return;
    for (const timesheet of await store.rows('timesheets', { id: mail.record_id }))
      await store.derive('timesheets', timesheet, { mailed_on: today });
  },
};
