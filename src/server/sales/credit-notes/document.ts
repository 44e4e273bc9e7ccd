import type { InvoiceDocument } from '../../../domain/documents/printed.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { documentBody, invoiceDocument } from '../invoices/document.ts';

/** A credit note speaks with its invoice's parties, references and exchange rate. */
export async function creditNoteDocument(context: Context, note: Row<'credit_notes'>): Promise<InvoiceDocument> {
  const { store } = context;
  const invoice = await store.get('invoices', note.invoice_id);
  const lines = await store.parts('credit_note_lines', 'credit_note_id', note.id);
  const vat = await store.parts('credit_note_vat', 'credit_note_id', note.id);
  return {
    ...(await invoiceDocument(context, invoice)),
    ...(await documentBody(context, invoice, lines, vat)),
    kind: 'credit-note',
    number: note.number,
    issueDate: note.date,
    dueDate: null,
    corrects: { number: invoice.number, issueDate: invoice.issue_date },
    subtotalMinor: note.subtotal_minor,
    totalMinor: note.total_minor,
    paidMinor: 0,
    creditedMinor: 0,
    writtenOffMinor: 0,
    dueMinor: note.total_minor,
    notes: note.reason,
  };
}
