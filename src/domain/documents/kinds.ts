import { eInvoiceText } from '../../i18n/documents/e-invoice.ts';
import { invoicePdfText } from '../../i18n/documents/pdf.ts';
import { depositText } from '../../i18n/sales/deposits.ts';
import type { Text } from '../../i18n/text.ts';

interface KindRules {
  readonly title: Text;
  readonly dateLabel: Text;
  readonly totalLabel: Text;
  /** Whether it shows a due date, what was paid, the bank details and the terms of payment. */
  readonly asksPayment: boolean;
  readonly eInvoice: {
    /** From the UNTDID 1001 list. */
    readonly typeCode: string;
    readonly ublDocument: 'Invoice' | 'CreditNote';
    /** EN 16931 wants terms of payment where there is no due date. */
    readonly undatedTerms: Text;
  };
}

const invoice = {
  title: invoicePdfText.invoice,
  dateLabel: invoicePdfText.invoiceDate,
  totalLabel: invoicePdfText.total,
  asksPayment: true,
  eInvoice: { typeCode: '380', ublDocument: 'Invoice', undatedTerms: eInvoiceText.onReceipt },
} as const;

const creditNote = {
  title: invoicePdfText.creditNote,
  dateLabel: invoicePdfText.creditNoteDate,
  totalLabel: invoicePdfText.creditTotal,
  asksPayment: false,
  eInvoice: { typeCode: '381', ublDocument: 'CreditNote', undatedTerms: eInvoiceText.deducted },
} as const;

/** All that a PDF or an e-invoice says differently by kind. The server's `documents/storage.ts` says where each is kept. */
export const documentKinds = {
  invoice,
  'credit-note': creditNote,
  deposit: { ...invoice, title: depositText.depositInvoice, eInvoice: { ...invoice.eInvoice, typeCode: '386' } },
  'deposit-credit-note': {
    ...creditNote,
    title: depositText.depositCreditNote,
    eInvoice: { ...creditNote.eInvoice, typeCode: '503' },
  },
} as const satisfies Record<string, KindRules>;

export type DocumentKind = keyof typeof documentKinds;
