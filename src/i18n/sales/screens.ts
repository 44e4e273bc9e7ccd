import { text } from '../text.ts';

/** The words of the invoice’s own screens. */
export const documentText = {
  billTo: text('Bill to', 'Facturé à'),
  creditNotes: text('Credit notes', 'Avoirs'),
  from: text('From', 'De'),
  history: text('History', 'Historique'),
  net: text('Net', 'Total HT'),
  overpaid: text('Overpaid', 'Trop-perçu'),
  paymentDue: text('Payment due', 'Échéance'),
  payments: text('Payments', 'Encaissements'),
  timesheet: text('Timesheet', 'CRA'),
  total: text('Total', 'Total TTC'),
  writtenOff: text('Written off', 'Passé en perte'),

  created: text('Created', 'Créée'),
  notSent: text('Not Sent', 'Non envoyée'),
  partiallyPaid: text('Partially paid', 'Partiellement réglée'),
  unpaid: text('Unpaid', 'Non réglée'),

  addItem: text('Add an item', 'Ajouter un article'),
  deletePayment: text('Delete a payment', 'Supprimer un encaissement'),
  noPayment: text('This invoice has no payment.', 'Cette facture n’a aucun encaissement.'),
  paymentDeleted: text('Payment deleted!', 'Encaissement supprimé !'),
  print: text('Print', 'Imprimer'),
};
