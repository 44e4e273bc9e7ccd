import { phrase, text } from '../text.ts';

/** Why the server refuses a refund or a write-off, and what it says of one. */
export const correctionRuleText = {
  nothingOverpaid: phrase(
    '{number} is not overpaid, so there is nothing to refund. Credit or cancel it first.',
    '{number} n’a pas de trop-perçu à rembourser. Faites d’abord un avoir, ou annulez-la.',
  ),

  refundIsNegative: text(
    'must stay below 0, as this is a refund',
    'doit rester négatif, s’agissant d’un remboursement',
  ),
  refundTooLarge: phrase(
    '{number} has {overpaid} to refund, and no more.',
    '{number} a {overpaid} à rembourser, pas davantage.',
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
