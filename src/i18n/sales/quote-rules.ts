import { phrase, text } from '../text.ts';

/** Why a quote is refused something, and what is said beside. */
export const quoteRuleText = {
  notAQuote: phrase(
    '{number} is not a Draft, so it is no longer a quote.',
    '{number} n’est pas un brouillon : ce n’est plus un devis.',
  ),
  alreadyAccepted: phrase('{number} was already accepted on {day}.', '{number} a déjà été accepté le {day}.'),
  alreadyDeclined: phrase('{number} was already declined on {day}.', '{number} a déjà été refusé le {day}.'),
  otherOrder: phrase(
    '{number} was already accepted on {day}. To change its order number, edit the agreement.',
    '{number} a déjà été accepté le {day}. Pour changer son numéro de commande, modifiez le contrat.',
  ),
  wasAccepted: phrase(
    '{number} was accepted on {day}. To make it a quote again, set its status to Draft.',
    '{number} a été accepté le {day}. Pour en refaire un devis, repassez-le en brouillon.',
  ),
  wasDeclined: phrase(
    '{number} is a quote that was declined on {day}. To reopen it, set its status to Draft.',
    '{number} est un devis refusé le {day}. Pour le rouvrir, repassez-le en brouillon.',
  ),
  expired: phrase(
    '{number} expired on {day}. Give it a later “Valid until” date (--valid-until).',
    '{number} a expiré le {day}. Repoussez sa date « Valable jusqu’au » (--valid-until).',
  ),
  acceptedLate: phrase(
    '{number} was valid only until {day}. Check that its prices and dates still hold.',
    '{number} n’était valable que jusqu’au {day}. Vérifiez que ses prix et ses dates tiennent toujours.',
  ),
  invoiced: phrase(
    '{number} has the invoice {invoice}. Delete or cancel it before declining the quote.',
    '{number} porte la facture {invoice}. Supprimez-la ou annulez-la avant de refuser le devis.',
  ),
  timeBooked: phrase(
    'Time is booked on {number}, and it will not be billed.',
    'Du temps est saisi sur {number} : il ne sera pas facturé.',
  ),
  noLongerAccepted: phrase('{number} no longer counts as accepted.', '{number} n’est plus tenu pour accepté.'),
  noLongerDeclined: phrase('{number} no longer counts as declined.', '{number} n’est plus tenu pour refusé.'),
  futureAnswer: text('cannot be in the future', 'ne peut pas être dans le futur'),
};
