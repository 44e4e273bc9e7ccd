import { type Text, text } from '../../src/i18n/text.ts';
import { type DefaultTemplate, letter } from './letter.ts';

/** The lines with nothing to say are left out of the mail. */
function reminder(en: readonly [string, string], fr: readonly [string, string]): Text {
  return letter(
    [
      en[0],
      '{invoices}',
      '- Overdue: {amountDue}\n- Late interest to date, at {rate} a year: {interest}\n- Fixed recovery fee, for each invoice: {fees} in all\n- Total claimed: {totalClaimed}\n- Held to your credit, to deduct: {credit}\n- IBAN: {iban}',
      en[1],
    ],
    [
      fr[0],
      '{invoices}',
      '- Total échu : {amountDue}\n- Pénalités de retard à ce jour, à {rate} l’an : {interest}\n- Indemnité forfaitaire de recouvrement, par facture : {fees} au total\n- Total réclamé : {totalClaimed}\n- À votre crédit, à déduire : {credit}\n- IBAN : {iban}',
      fr[1],
    ],
  );
}

export const customerAccountTemplates = {
  'customer-statement': {
    description: text('Sends a customer their statement of account', 'Envoi d’un relevé de compte au client'),
    subject: text('Your statement from {company}, as of {end}', '{company} – Relevé de compte au {end}'),
    content: letter(
      [
        'Please find attached the statement of account of {customer}, from {start} to {end}.',
        '- Balance: {balance}\n- IBAN: {iban}',
      ],
      [
        'Veuillez trouver ci-joint le relevé de compte de {customer}, du {start} au {end}.',
        '- Solde : {balance}\n- IBAN : {iban}',
      ],
    ),
  },
  'customer-reminder-1': {
    description: text('Reminds a customer of all that is overdue', 'Première relance d’un client'),
    subject: text('Reminder: {amountDue} overdue', 'Relance : {amountDue} à régler'),
    content: reminder(
      [
        'Our records show that the following is still to be paid:',
        'Please settle it as soon as you can. If you have just done so, thank you, and please ignore this message.',
      ],
      [
        'Sauf erreur de notre part, les sommes suivantes restent à régler :',
        'Nous vous remercions de procéder à leur règlement dans les meilleurs délais. S’il vient d’être effectué, merci de ne pas tenir compte de ce message.',
      ],
    ),
  },
  'customer-reminder-2': {
    description: text('Reminds a customer again, more firmly', 'Deuxième relance d’un client'),
    subject: text('Second reminder: {amountDue} overdue', 'Deuxième relance : {amountDue} à régler'),
    content: reminder(
      [
        'Despite our earlier reminder, your account is still overdue:',
        'Please pay within seven days, or tell us now what stands in the way.',
      ],
      [
        'Malgré notre précédente relance, votre compte présente toujours un retard de paiement :',
        'Nous vous demandons de le régulariser sous sept jours, ou de nous indiquer dès maintenant ce qui s’y oppose.',
      ],
    ),
  },
  'customer-reminder-3': {
    description: text('Gives a customer formal notice to pay', 'Mise en demeure d’un client'),
    subject: text('Formal notice: {amountDue} overdue', 'Mise en demeure : {amountDue} à régler'),
    content: reminder(
      [
        'The following remains unpaid:',
        'We hereby give {customer} formal notice to pay within eight days. Failing that, we may take steps to recover the debt without further notice.',
      ],
      [
        'Les sommes suivantes demeurent impayées :',
        'Par la présente, nous mettons {customer} en demeure de les régler sous huit jours. À défaut, nous pourrons en poursuivre le recouvrement sans autre avis.',
      ],
    ),
  },
} satisfies Record<string, DefaultTemplate>;
