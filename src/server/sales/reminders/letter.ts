import { addDays, daysBetween } from '../../../domain/calendar.ts';
import { refused } from '../../../domain/problem.ts';
import { InvoiceStatus, statusOf } from '../../../domain/sales/invoice-status.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import { customerReminderText } from '../../../i18n/sales/customer-reminders.ts';
import type { Context } from '../../core/context.ts';
import type { LetterKind } from '../../core/letter.ts';
import { checkAttachable } from '../../documents/letter.ts';
import { customerAddress } from '../../mail/queue/addressees.ts';
import { enqueue } from '../../mail/queue/enqueue.ts';
import type { Row } from '../../tables.ts';
import { noteCredit } from '../credit/available.ts';
import { invoiceDocument } from '../invoices/document.ts';
import { aboutInvoice, inHistory } from '../invoices/letter.ts';
import { lastReminder, wasChasedFirmly } from './history.ts';

type Invoice = Row<'invoices'>;

function isLate({ today }: Context, invoice: Invoice): boolean {
  return statusOf(invoice.stage, invoice.due_date, today) === InvoiceStatus.overdue;
}

/** Answers the id of the mail, or nothing while the last reminder is too recent, or if the usual one would be softer. */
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
  if (!template && (await wasChasedFirmly(context, invoice))) {
    context.notify('unchanged', customerReminderText.chasedFirmly({ numbers: number }));
    return undefined;
  }
  if (!invoice.imported) await checkAttachable(context, () => invoiceDocument(context, invoice));
  await noteCredit(context, invoice);
  return enqueue(context, { kind: 'payment-reminder', recordId: id, about: number, recipient, template });
}

export const paymentReminderLetter: LetterKind<'payment-reminder'> = {
  async compose(context, mail) {
    const invoice = await context.store.get('invoices', mail.record_id);
    if (!isLate(context, invoice)) return { obsolete: queueText.invoiceSettled };
    const last = await lastReminder(context, invoice);
    if (last && context.today < addDays(last, context.company.reminder_days))
      return { obsolete: customerReminderText.overtaken };
    if (!mail.template && (await wasChasedFirmly(context, invoice)))
      return { obsolete: customerReminderText.overtaken };
    const letter = await aboutInvoice(context, invoice);
    return { ...letter, values: { ...letter.values, daysLate: String(daysBetween(invoice.due_date, context.today)) } };
  },
  // One that may have been delivered counts once it is left at that, or the next run would send it after all.
  record: inHistory({ sent: 'reminded', 'left-unconfirmed': 'reminder-unconfirmed' }),
};
