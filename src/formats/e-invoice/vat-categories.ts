import type { InvoiceDocument } from '../../domain/documents/printed.ts';
import type { VatCategory } from '../../domain/documents/totals.ts';

/** E has no code of its own: it covers many exemptions. */
export const exemptionCodes: Partial<Record<VatCategory, string>> = {
  AE: 'VATEX-EU-AE',
  K: 'VATEX-EU-IC',
  G: 'VATEX-EU-G',
  O: 'VATEX-EU-O',
};

/** What says that VAT is due on the invoice's date: each syntax has its own list of codes. */
export const dueOnInvoiceDate = { cii: '5', ubl: '3' } as const;

/** Such a document states no rate and no VAT number. */
export function isOutsideVat(document: InvoiceDocument): boolean {
  return document.vatBreakdown.some(({ category }) => category === 'O');
}
