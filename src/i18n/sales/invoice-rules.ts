import { phrase, text } from '../text.ts';

/** Why the server refuses, or warns about, a step from agreement to payment. */
export const billingText = {
  noSuchAttachment: phrase(
    'This agreement has no attachment “{key}”.',
    'Ce contrat n’a pas de pièce jointe « {key} ».',
  ),
  otherAgreement: phrase('“{name}” is not a service of {number}', '« {name} » n’est pas une prestation de {number}'),
  otherCustomer: phrase('“{name}” belongs to another customer', '« {name} » appartient à un autre client'),
  partiesFixed: phrase(
    '{number} keeps its customer and currency, as it is used by: {users}.',
    '{number} garde son client et sa devise, car il est utilisé par : {users}.',
  ),
  priceFixed: phrase(
    '“{name}” has been invoiced, so its prices are fixed. Add a service for the new rate.',
    '« {name} » a été facturée : ses prix sont figés. Ajoutez une prestation pour le nouveau tarif.',
  ),
  supplierRequired: text(
    'is required, unless the agreement is in-house (--in-house)',
    'est obligatoire, sauf pour un contrat réalisé en interne (--in-house)',
  ),

  beyondQuantity: phrase(
    '“{name}” now has {booked} days booked, for {quantity} agreed.',
    '« {name} » compte désormais {booked} jours saisis, pour {quantity} prévus.',
  ),
  daysInvoiced: phrase(
    'The days of {number} are invoiced. Delete the draft invoice, or cancel the invoice, to change them.',
    'Les jours de {number} sont facturés. Supprimez le brouillon de facture, ou annulez la facture, pour les modifier.',
  ),
  dayTwice: phrase('day {day} is given twice for “{name}”', 'le {day} figure deux fois pour « {name} »'),
  moreThanADay: phrase(
    'The consultant has more than one day of work on: {days}.',
    'Le consultant a plus d’une journée de travail le : {days}.',
  ),
  noSuchDay: phrase('{month} has no day {day}', '{month} n’a pas de jour {day}'),
  notApprover: text(
    'Only an approver can approve or reopen a timesheet.',
    'Seul un valideur peut valider ou rouvrir un compte rendu.',
  ),
  onlyOwnTimesheets: text(
    'You can only write your own timesheets.',
    'Vous ne pouvez saisir que vos propres comptes rendus.',
  ),
  outsideAgreement: phrase(
    'These days are outside the dates of {number}: {days}.',
    'Ces jours sont hors de la période de {number} : {days}.',
  ),
  reserved: phrase('“{name}” is for another consultant', '« {name} » est réservée à un autre consultant'),

  billedByTimesheets: phrase(
    '{number} is billed by its timesheets, so it cannot also be billed whole.',
    '{number} est facturé sur comptes rendus : il ne peut pas l’être aussi en une fois.',
  ),
  billedWhole: phrase(
    '{number} was billed whole, so its days cannot be billed again.',
    '{number} a été facturé en une fois : ses jours ne peuvent pas l’être à nouveau.',
  ),
  draftUnpriceable: phrase(
    'At this rate, the draft {number} would no longer have a valid total. Change its discount or its lines first.',
    'À ce taux, le brouillon {number} n’aurait plus de total valide. Modifiez d’abord sa remise ou ses lignes.',
  ),
  futureDate: text(
    'cannot be in the future while invoices are numbered when issued',
    'ne peut pas être future tant que les factures sont numérotées à l’émission',
  ),
  generatedKeepsAgreement: phrase(
    '{number} was generated from its agreement, and keeps it. Delete the draft to start again.',
    '{number} a été générée depuis son contrat et le conserve. Supprimez le brouillon pour recommencer.',
  ),
  issuedInFuture: phrase(
    '{number} is dated {day}, in the future. Change its date, or issue it then.',
    '{number} est datée du {day}, dans le futur. Changez sa date, ou émettez-la ce jour-là.',
  ),
  itemPriceUnconverted: phrase(
    'The catalogue’s prices were copied as they are, and this invoice is in {code}. Check them.',
    'Les prix du catalogue ont été repris tels quels, et cette facture est en {code}. Vérifiez-les.',
  ),
  taxDisabled: phrase(
    '“{name}” of {number} has the tax “{tax}”, which is disabled. Give that service another tax.',
    '« {name} » de {number} porte le taux « {tax} », qui est désactivé. Donnez un autre taux à cette prestation.',
  ),
  noAgreement: phrase(
    'is required, and {name} has none yet. Create one first',
    'est obligatoire, et {name} n’en a pas encore. Créez-en un d’abord',
  ),
  deleteDraftInstead: phrase(
    '{number} is a draft, so there is nothing to credit. Change it or delete it instead.',
    '{number} est un brouillon : il n’y a rien à créditer. Modifiez-le ou supprimez-le.',
  ),
  numberedAtIssue: text(
    'is given when the invoice is issued, and cannot be typed',
    'est attribué à l’émission de la facture et ne se saisit pas',
  ),
  redated: phrase(
    '{number} was dated before the last issued invoice. It is now dated {day}, and due {due}.',
    '{number} était antérieure à la dernière facture émise. Elle est désormais datée du {day}, à échéance du {due}.',
  ),

  invoiceCurrency: phrase(
    'must be {code}, like {number}; give what the bank booked as the account’s amount',
    'doit être {code}, comme {number} ; indiquez ce que la banque a passé dans le montant du compte',
  ),
  overpayment: phrase(
    'Only {due} is due on {number}. To accept more, mark the payment as an overpayment (--overpay).',
    'Il ne reste que {due} à régler sur {number}. Pour accepter davantage, indiquez un trop-perçu (--overpay).',
  ),
  paymentRefunded: phrase(
    'This payment on {number} was refunded. Delete the refund first.',
    'Ce règlement de {number} a été remboursé. Supprimez d’abord le remboursement.',
  ),
  refundIsNegative: text(
    'must stay below 0, as this is a refund',
    'doit rester négatif, s’agissant d’un remboursement',
  ),
  refundTooLarge: phrase(
    '{number} has {overpaid} to refund, and no more.',
    '{number} a {overpaid} à rembourser, pas davantage.',
  ),
};
