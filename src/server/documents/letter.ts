import type { InvoiceDocument } from '../../domain/documents/printed.ts';
import { refused } from '../../domain/problem.ts';
import { InvoiceStatus } from '../../domain/sales/invoice-status.ts';
import { TimesheetStatus } from '../../domain/statuses.ts';
import { queueText } from '../../i18n/mail/rules.ts';
import type { Context } from '../core/context.ts';
import { enqueue } from '../mail/queue/enqueue.ts';
import { checkMailConfigured } from '../mail/settings/outlet.ts';
import { creditNoteDocument } from '../sales/credit-notes/document.ts';
import { invoiceDocument } from '../sales/invoices/document.ts';
import { issue } from '../sales/invoices/issue.ts';
import type { Row } from '../tables.ts';

/** Today's address, and not the one frozen on the document: a corrected address must take effect. */
export async function customerAddress(context: Context, customerId: number): Promise<string> {
  await checkMailConfigured(context);
  const { name, email } = await context.store.get('contacts', customerId);
  if (!email) throw refused('no-address', queueText.noAddress({ name }));
  return email;
}

/** Refuses now what could not be attached later. */
export async function checkAttachable(context: Context, read: () => Promise<InvoiceDocument>): Promise<void> {
  if (context.company.pdf_format !== 'facturx') return;
  (await import('../../formats/e-invoice/check.ts')).checkEInvoice(await read());
}

/** Issues the invoice if it is a draft, and answers the id of its mail. Every refusal comes before the first write. */
export async function queueInvoiceMail(context: Context, invoice: Row<'invoices'>): Promise<number> {
  if (invoice.stage === InvoiceStatus.cancelled)
    throw refused('invoice-cancelled', queueText.sendCancelled({ number: invoice.number }));
  const recipient = await customerAddress(context, invoice.customer_id);
  if (!invoice.imported) await checkAttachable(context, () => invoiceDocument(context, invoice));
  const { id, number } = invoice.stage === InvoiceStatus.draft ? await issue(context, invoice) : invoice;
  return enqueue(context, { kind: 'invoice', recordId: id, about: number, recipient });
}

export async function queueCreditNoteMail(context: Context, note: Row<'credit_notes'>): Promise<number> {
  const recipient = await customerAddress(context, note.customer_id);
  await checkAttachable(context, () => creditNoteDocument(context, note));
  return enqueue(context, { kind: 'credit-note', recordId: note.id, about: note.number, recipient });
}

export async function queueTimesheetMail(context: Context, timesheet: Row<'timesheets'>): Promise<number> {
  const recipient = await customerAddress(context, timesheet.customer_id);
  if (timesheet.status === TimesheetStatus.draft)
    await context.store.update('timesheets', timesheet, { status: TimesheetStatus.sent });
  return enqueue(context, { kind: 'timesheet', recordId: timesheet.id, about: timesheet.number, recipient });
}
