import { text } from '../text.ts';

/** What the audit log calls the records of a customer’s credit. */
export const creditRecordText = {
  use: text('use of credit', 'imputation de crédit'),
  uses: text('uses of credit', 'imputations de crédit'),
  fromInvoice: text('Overpaid invoice', 'Facture trop payée'),
  fromRevenue: text('Payment on account', 'Avance'),
  refundOf: text('Refund of', 'Remboursement de'),
};
