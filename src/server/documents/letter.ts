import { formatDay, formatMoney } from '../../domain/display.ts';
import type { InvoiceDocument, PricedDocument } from '../../domain/documents/printed.ts';
import { type Minor, toFixed } from '../../domain/money.ts';
import type { Context } from '../core/context.ts';

export function amountOn({ currency }: PricedDocument, amountMinor: Minor): string {
  return formatMoney(toFixed(amountMinor, currency.precision), currency);
}

/** What the mail of any priced document can say of it. */
export function documentValues(document: PricedDocument): Record<'customer' | 'number' | 'date' | 'total', string> {
  return {
    customer: document.buyer.name,
    number: document.number,
    date: formatDay(document.issueDate, document.stationery.dateFormat),
    total: amountOn(document, document.totalMinor),
  };
}

/** Refuses now what could not be attached later. */
export async function checkAttachable(context: Context, read: () => Promise<InvoiceDocument>): Promise<void> {
  if (context.company.pdf_format !== 'facturx') return;
  (await import('../../formats/e-invoice/check.ts')).checkEInvoice(await read());
}
