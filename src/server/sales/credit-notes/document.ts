import type { InvoiceDocument } from '../../../domain/documents/printed.ts';
import type { Context } from '../../core/context.ts';
import { printedForm } from '../../documents/printed.ts';
import { printable } from '../../files/printable.ts';
import type { Row } from '../../tables.ts';
import { printedDeal } from '../invoices/document.ts';
import { languageOfInvoice } from '../invoices/language.ts';

/** A credit note speaks with its invoice's parties, references, language and exchange rate. */
export async function creditNoteDocument(context: Context, note: Row<'credit_notes'>): Promise<InvoiceDocument> {
  const invoice = await context.store.get('invoices', note.invoice_id);
  return {
    ...(await printedDeal(context, invoice)),
    ...(await printedForm(
      context,
      invoice.kind === 'deposit' ? 'deposit-credit-note' : 'credit-note',
      note,
      invoice.exchange_rate,
      await languageOfInvoice(context, invoice),
    )),
    issueDate: note.date,
    dueDate: null,
    corrects: { number: invoice.number, issueDate: invoice.issue_date },
    paidMinor: 0,
    creditedMinor: 0,
    dueMinor: note.total_minor,
    notes: note.reason,
  };
}

export const printableCreditNote = printable({
  table: 'credit_notes',
  exportedBy: 'creditNotes.export',
  mailedAs: 'credit-note',
  drawing: async (context, row, format) => ({ invoice: await creditNoteDocument(context, row), format }),
});
