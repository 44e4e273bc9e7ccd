import { phrase, text } from '../text.ts';

/** What the screens and commands of every kind of document share. */
export const documentLabelText = {
  eInvoice: text('Export e-invoice', 'Facture électronique'),
  format: text('Format', 'Format'),
  vatAt: phrase('VAT {rate} on {base}', 'TVA {rate} sur {base}'),
};
