import { phrase, text } from '../text.ts';

export const correctionText = {
  creditNotes: {
    one: text('Credit note', 'Avoir'),
    many: text('Credit notes', 'Avoirs'),
    create: text('New credit note', 'Nouvel avoir'),
    edit: text('Edit credit note', 'Modifier l’avoir'),
  },
  eInvoice: text('Export e-invoice', 'Facture électronique'),
  format: text('Format', 'Format'),
  noCreditNote: text(
    'No credit note yet. To make one, press A on an issued invoice.',
    'Aucun avoir pour l’instant. Pour en faire un, appuyez sur A sur une facture émise.',
  ),
  openInvoice: text('Open the invoice', 'Ouvrir la facture'),
  reason: text('Reason', 'Motif'),
  vatAt: phrase('VAT {rate} on {base}', 'TVA {rate} sur {base}'),

  credit: text('Credit', 'Faire un avoir'),
  creditIntro: text(
    'Give the quantities to credit, and remove the other lines. A credit note cannot be changed once issued.',
    'Indiquez les quantités à créditer et retirez les autres lignes. Un avoir émis ne se modifie plus.',
  ),
  creditLinesHint: text(
    'A blank price or tax is taken from the invoice',
    'Un prix ou une TVA laissés vides sont repris de la facture',
  ),
  creditAllHint: text(
    'A command that gives none credits all that is left',
    'Sans ligne, la commande crédite tout ce qui reste',
  ),
  credited: text('Credit note issued!', 'Avoir émis !'),

  cancel: text('Cancel invoice', 'Annuler la facture'),
  confirmCancel: text(
    'This issues a credit note for all that is left of the invoice, and cannot be undone.',
    'Un avoir sera émis pour tout ce qui reste de la facture. C’est définitif.',
  ),
  cancelled: text('Invoice cancelled by a credit note!', 'Facture annulée par un avoir !'),

  refund: text('Refund', 'Rembourser'),
  refunded: text('Refund recorded!', 'Remboursement enregistré !'),

  writeOff: text('Write off', 'Passer en perte'),
  writtenOff: text('Written off!', 'Perte enregistrée !'),
  undoWriteOff: text('Undo write-off', 'Annuler la perte'),
  writeOffUndone: text('Write-off undone!', 'Perte annulée !'),
};
