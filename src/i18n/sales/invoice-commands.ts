import { text } from '../text.ts';

/** What invoices add to the generic verbs. */
export const invoiceCommandText = {
  credited: text('Credited', 'Avoirs'),
  creditNotes: text('Credit notes', 'Avoirs'),
  history: text('History', 'Historique'),
  net: text('Net', 'Montant HT'),
  overpaid: text('Overpaid', 'Trop-perçu'),
  paid: text('Paid', 'Réglé'),
  payments: text('Payments', 'Encaissements'),
  writtenOff: text('Written off', 'Passé en perte'),
};
