import { phrase, text } from '../text.ts';

/** Why the server refuses a credit note, and what it says of one. */
export const creditNoteRuleText = {
  balanceOf: phrase('Balance of invoice {number}', 'Solde de la facture {number}'),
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
    '{number} is now overpaid by {amount}, which you can refund, or apply to another invoice.',
    '{number} présente un trop-perçu de {amount}, à rembourser ou à imputer sur une autre facture.',
  ),

  deleteDraftInstead: phrase(
    '{number} is a draft, so there is nothing to credit. Change it or delete it instead.',
    '{number} est un brouillon : il n’y a rien à créditer. Modifiez-le ou supprimez-le.',
  ),
};
