import { phrase, text } from '../text.ts';

/** Why the server refuses a payment, a transfer or a correction, and what it says of one. */
export const moneyRuleText = {
  notZero: text('cannot be 0', 'ne peut pas être nul'),
  otherSupplier: phrase('{number} is not an agreement with {name}', '{number} n’est pas un contrat avec {name}'),
  vatWithinAmount: text(
    'is included in the amount, so it must lie between 0 and the amount',
    'est comprise dans le montant : elle doit être entre 0 et celui-ci',
  ),
  sameAccount: text('must differ from the account that the money leaves', 'doit différer du compte débité'),
  arrivesAsNothing: phrase('converts to 0 {code}', 'donne 0 {code} une fois converti'),

  balanceOf: phrase('Balance of invoice {number}', 'Solde de la facture {number}'),
  beforeInvoice: phrase(
    'cannot be before the date of {number}, {day}',
    'ne peut pas précéder la date de {number}, le {day}',
  ),
  creditOutOfOrder: phrase(
    'must be from {day} to today, so that the numbers of credit notes follow their dates',
    'doit être entre le {day} et aujourd’hui, pour que les numéros d’avoir suivent leurs dates',
  ),
  creditNothing: text('must add up to more than 0', 'leur total doit être supérieur à 0'),
  creditTooLarge: phrase(
    'Only {left} of {number} is left to credit, tax included. Lower the lines, or cancel the invoice to credit all of it.',
    'Il ne reste que {left} TTC à créditer sur {number}. Réduisez les lignes, ou annulez la facture pour tout créditer.',
  ),
  creditTooLargeAtRate: phrase(
    'Only {left} of {number} is left to credit at {rate}, before tax. Lower the lines, or cancel the invoice to credit all of it.',
    'Il ne reste que {left} HT à créditer à {rate} sur {number}. Réduisez les lignes, ou annulez la facture pour tout créditer.',
  ),
  creditLeavesVat: phrase(
    'These lines credit the whole total of {number}, but not each of its VAT rates. Cancel the invoice instead.',
    'Ces lignes créditent tout le total de {number}, mais pas chacun de ses taux de TVA. Annulez plutôt la facture.',
  ),
  notInvoiceRate: phrase(
    'must be one of the rates of {number}: {rates}',
    'doit être l’un des taux de {number} : {rates}',
  ),
  toRefund: phrase(
    '{number} is now overpaid by {amount}, which you can refund.',
    '{number} présente un trop-perçu de {amount}, que vous pouvez rembourser.',
  ),
  nothingOverpaid: phrase(
    '{number} is not overpaid, so there is nothing to refund. Credit or cancel it first.',
    '{number} n’a pas de trop-perçu à rembourser. Faites d’abord un avoir, ou annulez-la.',
  ),
  nothingDue: phrase(
    'Nothing is due on {number}, so there is nothing to write off.',
    'Rien n’est dû sur {number} : il n’y a rien à passer en perte.',
  ),
  writeOffTooLarge: phrase(
    'Only {due} is due on {number}. Write off that much at most.',
    'Il ne reste que {due} à régler sur {number}. La perte ne peut pas dépasser ce montant.',
  ),
  nothingWrittenOff: phrase(
    'Nothing is written off on {number}; nothing changed.',
    'Rien n’est passé en perte sur {number} ; rien n’a changé.',
  ),
  writeOffTakenBack: phrase(
    '{amount} that had been written off on {number} is no longer a loss.',
    '{amount} passés en perte sur {number} sont repris.',
  ),
};
