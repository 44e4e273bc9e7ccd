import { phrase, text } from '../text.ts';

/** A customer’s credit: money on account, and what was overpaid. */
export const creditText = {
  credit: text('Credit available', 'Crédit disponible'),
  onAccount: text('On account', 'Avance'),
  newOnAccount: text('New payment on account', 'Nouvelle avance'),
  onAccountHint: text('Money that has no invoice yet', 'Somme reçue sans facture pour l’instant'),
  onAccountNumber: phrase('On account #{id}', 'Avance n° {id}'),
  uses: text('Credit applied', 'Crédit imputé'),
  from: phrase('From {source}', 'Depuis {source}'),
  to: phrase('To {number}', 'Vers {number}'),
  apply: text('Apply credit', 'Imputer le crédit'),
  noCredit: phrase('{name} has no credit in this currency.', '{name} n’a pas de crédit dans cette devise.'),
  nothingLeft: text(
    'All of this money has been applied or refunded.',
    'Cette somme a été entièrement imputée ou remboursée.',
  ),
  applySummary: text(
    'Pay an invoice with the customer’s credit, on account or overpaid',
    'Régler une facture avec le crédit du client, avance ou trop-perçu',
  ),
  amountHint: text('Blank: as much as the credit covers', 'Vide : autant que le crédit le permet'),
  applied: text('Credit applied.', 'Crédit imputé.'),
  undo: text('Undo applied credit', 'Annuler l’imputation'),
  confirmUndo: text(
    'The credit goes back to the customer, and the amount is due again.',
    'Le crédit revient au client, et le montant est de nouveau dû.',
  ),
  undone: text('The credit is available again.', 'Le crédit est de nouveau disponible.'),
  refund: text('Refund', 'Rembourser'),
  refundSummary: text('Pay back what is left of money on account', 'Rembourser ce qui reste d’une avance'),
  bookOnAccount: text('Book on a customer’s account', 'Passer en avance d’un client'),
  onAccountHelp: text(
    'Book the rest of the line on a customer’s account',
    'Passer le reste de la ligne en avance d’un client',
  ),
  customerHelp: text('Whose account, if no invoice says so', 'Le client de l’avance, si aucune facture ne l’indique'),
};

/** Why the server refuses to move credit, and what it says of it. */
export const creditRuleText = {
  available: phrase(
    '{name} has {amount} of credit. To use it: invoice apply {number}',
    '{name} dispose d’un crédit de {amount}. Pour l’imputer : invoice apply {number}',
  ),
  availableOnceIssued: phrase(
    '{name} has {amount} of credit. To use it once the invoice is issued: invoice apply',
    '{name} dispose d’un crédit de {amount}. Pour l’imputer une fois la facture émise : invoice apply',
  ),
  invoiceOrOnAccount: text(
    'is required, unless the money is on account (--on-account)',
    'est obligatoire, sauf pour une avance (--on-account)',
  ),
  notWithInvoice: text('cannot go with an invoice', 'est incompatible avec une facture'),
  notWithExpense: text('cannot go with an expense', 'est incompatible avec une dépense'),
  needsOnAccount: text('is only for money on account (--on-account)', 'ne sert qu’à une avance (--on-account)'),
  nothingLeftOfLine: text(
    'The line leaves no money to put on account.',
    'La ligne ne laisse aucune somme à passer en avance.',
  ),
  nothingDue: phrase('Nothing is due on {number}; nothing changed.', 'Rien n’est dû sur {number} ; rien n’a changé.'),
  noCredit: phrase('{name} has no credit in {code}.', '{name} n’a pas de crédit en {code}.'),
  aboveDue: phrase('Only {due} is due on {number}.', 'Il ne reste que {due} à régler sur {number}.'),
  aboveCredit: phrase('{name} has only {amount} of credit.', '{name} ne dispose que de {amount} de crédit.'),
  nothingApplied: phrase(
    'No credit is applied to {number}; nothing changed.',
    'Aucun crédit n’est imputé sur {number} ; rien n’a changé.',
  ),
  used: phrase(
    'This money was applied to {numbers}. Undo that first (invoice undo-apply).',
    'Cette somme a été imputée sur {numbers}. Annulez d’abord l’imputation (invoice undo-apply).',
  ),
  refunded: text(
    'This money was refunded. Delete the refund first.',
    'Cette somme a été remboursée. Supprimez d’abord le remboursement.',
  ),
  refundStays: text(
    'A refund stays with the money that it pays back. Delete it instead.',
    'Un remboursement reste lié à la somme qu’il rend. Supprimez-le plutôt.',
  ),
  notOnAccount: text(
    'This is not money received on account. An overpaid invoice is refunded with invoice refund.',
    'Ce n’est pas une avance reçue. Le trop-perçu d’une facture se rembourse avec invoice refund.',
  ),
  refundTooLarge: phrase(
    '{amount} is left of this money to refund, and no more.',
    'Il reste {amount} à rembourser sur cette avance, pas davantage.',
  ),
};
