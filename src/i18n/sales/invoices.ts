import { phrase, text } from '../text.ts';

export const invoiceText = {
  labels: {
    one: text('Invoice', 'Facture'),
    many: text('Invoices', 'Factures'),
    create: text('New invoice', 'Nouvelle facture'),
    edit: text('Edit invoice', 'Modifier la facture'),
  },
  sent: text('Sent', 'Envoyée'),
  cancelled: text('Cancelled', 'Annulée'),
  partialPaid: text('Partial Paid', 'Partielle'),
  paid: text('Paid', 'Payée'),
  overdue: text('Overdue', 'En retard'),

  amountDue: text('Amount due', 'Reste dû'),
  discount: text('Discount', 'Remise'),
  discountType: text('Discount type', 'Type de remise'),
  dueDate: text('Due date', 'Échéance'),
  dueDateHint: text(
    'Follows the invoice date, on the terms of the agreement or customer',
    'Suit la date de facture, selon le délai du contrat ou du client',
  ),
  fixed: text('Fixed', 'Montant'),
  goods: text('Goods', 'Livraison de biens'),
  goodsAndServices: text('Goods and services', 'Biens et services'),
  invoiceDate: text('Invoice date', 'Date de facture'),
  invoiceNumber: text('Invoice number', 'N° de facture'),
  lines: text('Lines', 'Lignes'),
  lineName: text('Name', 'Désignation'),
  lineDetail: text('Detail', 'Précision'),
  unitPrice: text('Price', 'Prix HT'),
  amount: text('Amount', 'Montant TTC'),
  percent: text('Percent', 'Pourcentage'),
  serviceEnd: text('Service to', 'Fin de prestation'),
  services: text('Services', 'Prestation de services'),
  serviceStart: text('Service from', 'Début de prestation'),
  supply: text('Supply of', 'Nature'),

  addPayment: text('Add payment', 'Encaisser'),
  issuingIsFinal: text(
    'The invoice is then issued, and only a credit note can correct it.',
    'La facture sera émise : seul un avoir pourra la corriger.',
  ),
  markPaid: text('Mark paid', 'Marquer payée'),
  markSent: text('Mark sent', 'Marquer envoyée'),
  markedPaid: text('Invoice marked as paid!', 'Facture marquée comme payée !'),
  markedSent: text('Invoice marked as sent!', 'Facture marquée comme envoyée !'),
  paymentAdded: text('Payment added!', 'Encaissement enregistré !'),

  alreadyIssued: phrase('{number} is already issued; nothing changed.', '{number} est déjà émise ; rien n’a changé.'),
  alreadyPaid: phrase('{number} is already paid; nothing changed.', '{number} est déjà payée ; rien n’a changé.'),
  isCancelled: phrase('{number} is cancelled.', '{number} est annulée.'),
  notDraft: phrase(
    '{number} is issued, and only a draft can be changed or deleted. Correct it with a credit note.',
    '{number} est émise, et seul un brouillon peut être modifié ou supprimé. Corrigez-la par un avoir.',
  ),
  stillDraft: phrase(
    '{number} is a draft. Mark it sent first.',
    '{number} est un brouillon. Marquez-la d’abord envoyée.',
  ),
  tooMuchDue: phrase(
    '{number} can be marked paid only when less than 1 is due. Add a payment, or write the rest off.',
    '{number} ne peut être marquée payée que s’il reste moins de 1 à régler. Ajoutez un encaissement, ou passez le solde en perte.',
  ),
};
