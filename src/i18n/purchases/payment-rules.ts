import { phrase, text } from '../text.ts';

/** Why the server refuses a payment or an expense. */
export const paymentRuleText = {
  notZero: text('cannot be 0', 'ne peut pas être nul'),
  otherSupplier: phrase('{number} is not an agreement with {name}', '{number} n’est pas un contrat avec {name}'),
  vatWithinAmount: text(
    'is included in the amount, so it must lie between 0 and the amount',
    'est comprise dans le montant : elle doit être entre 0 et celui-ci',
  ),
};
