import { formatDay } from '../../../domain/display.ts';
import { spacedIban } from '../../../domain/identifiers.ts';
import { refused } from '../../../domain/problem.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import type { InvoiceEvent } from '../../../i18n/sales/invoice-history.ts';
import type { Context } from '../../core/context.ts';
import type { Fate, Letter, LetterKind } from '../../core/letter.ts';
import { amountOn, checkAttachable, documentValues } from '../../documents/letter.ts';
import { customerAddress, customerAddressee } from '../../mail/queue/addressees.ts';
import { enqueue } from '../../mail/queue/enqueue.ts';
import type { Row } from '../../tables.ts';
import { invoiceDocument } from './document.ts';
import { enclosuresOf } from './enclosures.ts';
import { recordEvent } from './history.ts';
import { issue } from './issue.ts';

type Invoice = Row<'invoices'>;

/** Issues the invoice if it is a draft, and answers the id of its mail. Every refusal comes before the first write. */
export async function queueInvoiceMail(context: Context, invoice: Invoice, strict?: boolean): Promise<number> {
  if (invoice.stage === InvoiceStatus.cancelled)
    throw refused('invoice-cancelled', queueText.sendCancelled({ number: invoice.number }));
  const recipient = await customerAddress(context, invoice.customer_id);
  if (!invoice.imported) await checkAttachable(context, () => invoiceDocument(context, invoice));
  const { id, number } = invoice.stage === InvoiceStatus.draft ? await issue(context, invoice, { strict }) : invoice;
  return enqueue(context, { kind: 'invoice', recordId: id, about: number, recipient });
}

export async function aboutInvoice(context: Context, invoice: Invoice): Promise<Letter<'invoice'>> {
  const { name, ...to } = await customerAddressee(context, invoice.customer_id);
  const document = await invoiceDocument(context, invoice);
  // An earlier tool issued an imported invoice, so its copy must not pass for an e-invoice.
  const format = invoice.imported ? 'pdf' : context.company.pdf_format;
  const values = {
    ...documentValues(document),
    name,
    dueDate: formatDay(invoice.due_date, document.stationery.dateFormat),
    orderNumber: document.orderNumber,
    amountDue: amountOn(document, document.dueMinor),
    iban: spacedIban(document.seller.iban),
  };
  return { ...to, language: document.stationery.language, values, attachments: [{ invoice: document, format }] };
}

/** Writes a mail's fate in the history of its invoice. Every such mail fails in the same words. */
export function inHistory(own: Partial<Record<Fate, InvoiceEvent>>): LetterKind<'invoice'>['record'] {
  const events: typeof own = { failed: 'mail-failed', unconfirmed: 'mail-unconfirmed', ...own };
  return async (context, mail, fate) => {
    const event = events[fate];
    if (event) await recordEvent(context, await context.store.get('invoices', mail.record_id), event, mail.recipient);
  };
}

export const invoiceLetter: LetterKind<'invoice'> = {
  async compose(context, mail) {
    const invoice = await context.store.get('invoices', mail.record_id);
    if (invoice.stage === InvoiceStatus.cancelled) return { obsolete: queueText.invoiceCancelled };
    const letter = await aboutInvoice(context, invoice);
    const { attachments, warnings } = await enclosuresOf(context, invoice);
    return { ...letter, warnings, attachments: [...letter.attachments, ...attachments] };
  },
  keepsCopy: true,
  record: inHistory({ sent: 'mailed' }),
};
