import { phrase, text } from '../text.ts';

/** Why the server refuses, or warns about, generating, changing or issuing an invoice. */
export const invoiceRuleText = {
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
  taxDisabled: phrase(
    '“{name}” of {number} has the tax “{tax}”, which is disabled. Give that service another tax.',
    '« {name} » de {number} porte le taux « {tax} », qui est désactivé. Donnez un autre taux à cette prestation.',
  ),
  noAgreement: phrase(
    'is required, and {name} has none yet. Create one first',
    'est obligatoire, et {name} n’en a pas encore. Créez-en un d’abord',
  ),
  redated: phrase(
    '{number} was dated before the last issued invoice. It is now dated {day}, and due {due}.',
    '{number} était antérieure à la dernière facture émise. Elle est désormais datée du {day}, à échéance du {due}.',
  ),

  beforeInvoice: phrase(
    'cannot be before the date of {number}, {day}',
    'ne peut pas précéder la date de {number}, le {day}',
  ),
};
