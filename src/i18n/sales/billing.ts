import { counted, phrase, text } from '../text.ts';

/** Under the name of a generated line. */
export const lineDetailText = {
  days: phrase('{start} to {end}', 'du {start} au {end}'),
  balance: text('Balance', 'Solde'),
};

export const billingText = {
  nothingSold: phrase(
    '{number} has nothing to invoice: its time sells at 0, or is part of a fixed price or a subscription.',
    '{number} n’a rien à facturer : son temps est vendu 0, ou compris dans un forfait ou un abonnement.',
  ),
  tooManyLines: phrase(
    '{number} would make an invoice of {count} lines, and the most is {max}. Bill it month by month, or by timesheet.',
    '{number} ferait une facture de {count} lignes, pour {max} au plus. Facturez-le mois par mois, ou par CRA.',
  ),
  caughtUp: counted(
    [
      '{number}: {count} milestone or period from before this month has no invoice, and is billed with it.',
      '{number}: {count} milestones or periods from before this month have no invoice, and are billed with it.',
    ],
    [
      '{number} : {count} jalon ou période antérieur à ce mois n’a pas de facture, et est facturé avec lui.',
      '{number} : {count} jalons ou périodes antérieurs à ce mois n’ont pas de facture, et sont facturés avec lui.',
    ],
  ),
  early: phrase(
    '{number}: “{name}” is billed before it falls due, on {day}.',
    '{number} : « {name} » est facturé avant son échéance du {day}.',
  ),
  earlierMonths: phrase(
    'Approved time or a draft is left in {months}. Bill each of those months too.',
    'Il reste du temps validé ou un brouillon en {months}. Facturez aussi chacun de ces mois.',
  ),
  ofAnotherCustomer: phrase('{number} is another customer’s', '{number} est celui d’un autre client'),
  freed: phrase(
    '{names} can be billed again, and will be by the month’s run while {number} is Active.',
    '{names} : à facturer de nouveau, ce que fera la facturation du mois tant que {number} est actif.',
  ),
  stillToBill: phrase(
    'A fixed price, a milestone or a period is still to bill on {numbers}.',
    'Un forfait, un jalon ou une période reste à facturer sur {numbers}.',
  ),
  fixedPriceLeft: phrase(
    'Part of the fixed price of {numbers} is on no generated invoice, and no month’s run will bill it. If it is owed, reach its milestone or run agreement generate-invoices.',
    'Une part du forfait de {numbers} n’est sur aucune facture générée, et la facturation du mois l’ignorera. Si elle est due, déclarez son jalon atteint ou lancez agreement generate-invoices.',
  ),
  noConsultant: text('(no consultant)', '(sans consultant)'),
};
