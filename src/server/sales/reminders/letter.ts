import { addDays, type Day, type Month } from '../../../domain/calendar.ts';
import { refused } from '../../../domain/problem.ts';
import { InvoiceStatus, statusOf } from '../../../domain/sales/invoice-status.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import type { Context } from '../../core/context.ts';
import { checkAttachable, customerAddress } from '../../documents/letter.ts';
import { enqueue, mailsAbout } from '../../mail/queue/enqueue.ts';
import { checkMailConfigured } from '../../mail/settings/outlet.ts';
import type { Row } from '../../tables.ts';
import { invoiceDocument } from '../invoices/document.ts';

type Invoice = Row<'invoices'>;

export function isLate({ today }: Context, invoice: Invoice): boolean {
  return statusOf(invoice.stage, invoice.due_date, today) === InvoiceStatus.overdue;
}

/** A reminder that failed does not use the interval up. One that may have been delivered, and was left at that, does. */
export const reminderEvents = ['reminded', 'reminder-unconfirmed'] as const;

export async function lastReminder({ store }: Context, invoice: Invoice): Promise<Day | undefined> {
  const reminders = store
    .from('invoice_events')
    .where('invoice_id', '=', invoice.id)
    .where('event', 'in', reminderEvents);
  return (await reminders.select('date').orderBy('date', 'desc').limit(1).executeTakeFirst())?.date;
}

/** Answers the id of the mail, or nothing while the last reminder is too recent. */
export async function queuePaymentReminder(
  context: Context,
  invoice: Invoice,
  template?: string,
): Promise<number | undefined> {
  const { id, number } = invoice;
  if (!isLate(context, invoice)) throw refused('not-overdue', queueText.notOverdue({ number }));
  const recipient = await customerAddress(context, invoice.customer_id);
  const last = await lastReminder(context, invoice);
  const next = last && addDays(last, context.company.reminder_days);
  if (last && next && context.today < next) {
    context.notify('unchanged', queueText.remindedLately({ number, last, next }));
    return undefined;
  }
  if (!invoice.imported) await checkAttachable(context, () => invoiceDocument(context, invoice));
  return enqueue(context, { kind: 'payment-reminder', recordId: id, about: number, recipient, template });
}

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
