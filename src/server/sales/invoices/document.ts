import type { InvoiceDocument } from '../../../domain/documents/printed.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import { partiesOf } from '../../documents/parties.ts';
import { printedForm } from '../../documents/printed.ts';
import { linesOf } from '../../documents/storage.ts';
import { termsOf } from '../../documents/terms.ts';
import { printable } from '../../files/printable.ts';
import type { Row } from '../../tables.ts';
import { deductionsIn } from '../deposits/lines.ts';
import { languageOfInvoice } from './language.ts';

type Invoice = Row<'invoices'>;
type Deal = 'draft' | 'orderNumber' | 'agreementNumber' | 'servicePeriod' | 'supply' | 'seller' | 'buyer' | 'terms';

/** What an invoice says of the deal, and its credit notes repeat. */
export async function printedDeal(context: Context, invoice: Invoice): Promise<Pick<InvoiceDocument, Deal>> {
  const { agreement_id, service_start: start, service_end: end } = invoice;
  const draft = invoice.stage === InvoiceStatus.draft;
  return {
    draft,
    orderNumber: invoice.order_number,
    agreementNumber: agreement_id === null ? '' : (await context.store.get('agreements', agreement_id)).number,
    servicePeriod: start && end ? { start, end } : null,
    supply: invoice.supply,
    ...(await partiesOf(context, 'invoice', invoice, draft)),
    terms: termsOf(context, invoice, draft, await languageOfInvoice(context, invoice)),
  };
}

/** A write-off is the seller's affair: the customer is never told of it, and still owes that part. */
export function owedByCustomer({ total_minor, credited_minor, paid_minor }: Invoice): number {
  return Math.max(0, total_minor - credited_minor - paid_minor);
}

async function depositsDeducted(context: Context, invoice: Invoice): Promise<NonNullable<InvoiceDocument['deducts']>> {
  const ids = new Set(deductionsIn(await linesOf(context, 'invoice', invoice.id)).map(({ depositId }) => depositId));
  const deposits = await Promise.all([...ids].map((id) => context.store.get('invoices', id)));
  return deposits.map(({ number, issue_date }) => ({ number, issueDate: issue_date }));
}

export async function invoiceDocument(context: Context, invoice: Invoice): Promise<InvoiceDocument> {
  const deal = await printedDeal(context, invoice);
  const language = await languageOfInvoice(context, invoice);
  return {
    ...deal,
    ...(await printedForm(context, invoice.kind, invoice, deal.draft ? null : invoice.exchange_rate, language)),
    issueDate: invoice.issue_date,
    dueDate: invoice.due_date,
    corrects: null,
    deducts: await depositsDeducted(context, invoice),
    paidMinor: invoice.paid_minor,
    creditedMinor: invoice.credited_minor,
    dueMinor: owedByCustomer(invoice),
    notes: invoice.notes,
  };
}

export const printableInvoice = printable({
  table: 'invoices',
  exportedBy: 'invoices.export',
  mailedAs: 'invoice',
  drawing: async (context, row, format) => ({ invoice: await invoiceDocument(context, row), format }),
});
