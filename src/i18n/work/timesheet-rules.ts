import { phrase, text } from '../text.ts';

/** Why the server refuses, or warns about, the days of a timesheet. */
export const timesheetRuleText = {
  beyondQuantity: phrase(
    '“{name}” now has {booked} days booked, for {quantity} agreed.',
    '« {name} » compte désormais {booked} jours saisis, pour {quantity} prévus.',
  ),
  beyondCount: phrase(
    '“{name}” now has {booked} booked, for {quantity} agreed.',
    '« {name} » compte désormais {booked}, pour une quantité prévue de {quantity}.',
  ),
  tooMuch: phrase(
    'must be at most {most} on one date, for “{name}”',
    'ne doit pas dépasser {most} par date, pour « {name} »',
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
  otherAgreement: phrase('“{name}” is not a service of {number}', '« {name} » n’est pas une prestation de {number}'),
  otherUnit: phrase('must be {unit}, the unit of “{name}”', 'doit être {unit}, l’unité de « {name} »'),
  outsideAgreement: phrase(
    'These days are outside the dates of {number}: {days}.',
    'Ces jours sont hors de la période de {number} : {days}.',
  ),
  reserved: phrase('“{name}” is for another consultant', '« {name} » est réservée à un autre consultant'),
};
