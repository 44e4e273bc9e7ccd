import { text } from '../text.ts';

/** Cancelling, refunding and writing off an issued invoice. */
export const correctionText = {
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
