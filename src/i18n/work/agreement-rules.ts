import { phrase, text } from '../text.ts';

/** Why the server refuses a change to an agreement. */
export const agreementRuleText = {
  noSuchAttachment: phrase(
    'This agreement has no attachment “{key}”.',
    'Ce contrat n’a pas de pièce jointe « {key} ».',
  ),
  partiesFixed: phrase(
    '{number} keeps its customer and currency, as it is used by: {users}.',
    '{number} garde son client et sa devise, car il est utilisé par : {users}.',
  ),
  priceFixed: phrase(
    '“{name}” has been invoiced, so its prices are fixed. A new rate can start from a later day (agreement change-rate).',
    '« {name} » a été facturée : ses prix sont figés. Un nouveau tarif peut partir d’une date ultérieure (agreement change-rate).',
  ),
  supplierRequired: text(
    'is required, unless the agreement is in-house (--in-house)',
    'est obligatoire, sauf pour un contrat réalisé en interne (--in-house)',
  ),
};
