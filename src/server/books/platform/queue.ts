import { frenchNumbers } from '../../../domain/documents/legal-identity.ts';
import type { InvoiceDocument } from '../../../domain/documents/printed.ts';
import { failedStatuses, undeliveredStatuses } from '../../../domain/platform/statuses.ts';
import { isProblem, refused } from '../../../domain/problem.ts';
import { platformRuleText as words } from '../../../i18n/books/platform-rules.ts';
import type { Text } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { demandPermission } from '../../core/staging.ts';
import { partiesOf, partiesToday } from '../../documents/parties.ts';
import { mailsAbout } from '../../mail/queue/enqueue.ts';
import { creditNoteDocument } from '../../sales/credit-notes/document.ts';
import { queueCreditNoteMail } from '../../sales/credit-notes/letter.ts';
import { invoiceDocument } from '../../sales/invoices/document.ts';
import { queueInvoiceMail } from '../../sales/invoices/letter.ts';
import { statusLabel } from '../../sales/invoices/platform-status.ts';
import type { Row } from '../../tables.ts';
import { type Exchange, queueExchange } from './exchanges.ts';
import { dropExchange, exchangesOf, followExchange } from './standing.ts';

type Invoice = Row<'invoices'>;
type Subject = Pick<Exchange, 'invoice_id' | 'credit_note_id'>;

/** It goes to the customer's address of today: that is routing, and no part of what was issued. */
export async function documentOf(context: Context, { invoice_id, credit_note_id }: Subject): Promise<InvoiceDocument> {
  const { store } = context;
  const invoice = await store.get('invoices', invoice_id ?? 0);
  const document =
    credit_note_id === null
      ? await invoiceDocument(context, invoice)
      : await creditNoteDocument(context, await store.get('credit_notes', credit_note_id));
  const { buyer } = await partiesToday(context, invoice);
  return { ...document, buyer: { ...document.buyer, eAddress: buyer.eAddress } };
}

/** Whether the platform neither has it nor is about to. */
export function awaitsTransmission({ platform_status }: Pick<Invoice, 'platform_status'>): boolean {
  return platform_status === '' || failedStatuses.includes(platform_status);
}

/** Answers the exchange that is to be sent, or none where the platform has the document already. */
async function queue(
  context: Context,
  subject: Subject,
  row: Invoice | Row<'credit_notes'>,
): Promise<Exchange | undefined> {
  const { number, platform_status } = row;
  const earlier = (await exchangesOf(context, subject)).filter(({ kind }) => kind !== 'status');
  if (platform_status === 'waiting') return earlier.at(-1);
  if (!awaitsTransmission(row)) {
    context.notify('unchanged', words.already({ number, status: statusLabel(platform_status) }));
    return undefined;
  }
  if (row.imported) throw refused('imported', words.imported({ number }));
  const { checkTransmittable } = await import('../../../formats/e-invoice/french-rules.ts');
  checkTransmittable(await documentOf(context, subject));
  for (const failed of earlier.filter(({ status }) => status === 'failed')) await dropExchange(context, failed);
  const kind = subject.credit_note_id === null ? 'invoice' : 'credit-note';
  const exchange = await queueExchange(context, { ...subject, kind, about: number });
  await followExchange(context, exchange);
  return exchange;
}

export function queueInvoice(context: Context, invoice: Invoice): Promise<Exchange | undefined> {
  return queue(context, { invoice_id: invoice.id, credit_note_id: null }, invoice);
}

/** Why a credit note is not to be transmitted, if it is not. */
export function whyKeptBack(invoice: Invoice, number: string): Text | undefined {
  return undeliveredStatuses.includes(invoice.platform_status)
    ? words.creditOfRefused({ invoice: invoice.number, number })
    : undefined;
}

export async function queueCreditNote(context: Context, note: Row<'credit_notes'>): Promise<Exchange | undefined> {
  const why = whyKeptBack(await context.store.get('invoices', note.invoice_id), note.number);
  if (why && awaitsTransmission(note)) throw refused('invoice-refused', why);
  return queue(context, { invoice_id: note.invoice_id, credit_note_id: note.id }, note);
}

/** A platform only reports a foreign customer's invoice, and delivers nothing. */
export async function isAbroad(context: Context, invoice: Invoice): Promise<boolean> {
  return frenchNumbers((await partiesOf(context, 'invoice', invoice, false)).buyer) === null;
}

/** Queues the mail of a foreign customer's document that has had none. The transmission does not depend on it. */
export async function mailIfAbroad(context: Context, exchange: Exchange): Promise<number | undefined> {
  const { store } = context;
  const { credit_note_id, about: number } = exchange;
  const invoice = await store.get('invoices', exchange.invoice_id ?? 0);
  const note = credit_note_id === null ? undefined : await store.get('credit_notes', credit_note_id);
  const earlier = mailsAbout(context, note ? 'credit-note' : 'invoice', (note ?? invoice).id);
  if (!(await isAbroad(context, invoice)) || (await earlier.select('id').executeTakeFirst())) return undefined;
  try {
    await demandPermission(context, note ? 'sending.creditNote' : 'sending.invoice');
    const mailId = await (note ? queueCreditNoteMail(context, note) : queueInvoiceMail(context, invoice));
    context.notify('mailed-abroad', words.mailedAbroad({ number }));
    return mailId;
  } catch (error) {
    if (!isProblem(error) || error.status >= 500) throw error;
    context.notify('not-mailed', words.notMailedAbroad({ number, reason: error.detail }));
    return undefined;
  }
}
