import type { MailKind } from '../../src/domain/mail/mail-kinds.ts';
import { text } from '../../src/i18n/text.ts';
import { customerAccountTemplates } from './customer-account.ts';
import { type DefaultTemplate, letter } from './letter.ts';

export const defaultTemplates: Readonly<Record<MailKind, DefaultTemplate>> = {
  invoice: {
    description: text('Sends an invoice to a customer', 'Envoi d’une facture au client'),
    subject: text('Invoice {number} from {company}', '{company} – Facture {number}'),
    content: letter(
      [
        'Please find attached invoice {number} of {date} for {customer}.',
        '- Total: {total}\n- Amount due: {amountDue}\n- Due date: {dueDate}\n- Your order: {orderNumber}\n- IBAN: {iban}',
      ],
      [
        'Veuillez trouver ci-joint la facture {number} du {date}, établie pour {customer}.',
        '- Total TTC : {total}\n- Net à payer : {amountDue}\n- Échéance : {dueDate}\n- Votre commande : {orderNumber}\n- IBAN : {iban}',
      ],
    ),
  },
  'credit-note': {
    description: text('Sends a credit note to a customer', 'Envoi d’un avoir au client'),
    subject: text('Credit note {number} from {company}', '{company} – Avoir {number}'),
    content: letter(
      ['Please find attached credit note {number} of {date}, for {total}. It corrects invoice {invoiceNumber}.'],
      [
        'Veuillez trouver ci-joint l’avoir {number} du {date}, d’un montant de {total}, sur la facture {invoiceNumber}.',
      ],
    ),
  },
  quote: {
    description: text('Sends a quote to a customer', 'Envoi d’un devis au client'),
    subject: text('Quote {number} from {company}', '{company} – Devis {number}'),
    content: letter(
      [
        'Please find attached our quote {number} for {customer}.',
        '- Before tax: {subtotal}\n- Total: {total}\n- Valid until: {validUntil}',
        'To accept it, please return it dated and signed, with your order number if you have one.',
      ],
      [
        'Veuillez trouver ci-joint notre devis {number}, établi pour {customer}.',
        '- Total HT : {subtotal}\n- Total TTC : {total}\n- Valable jusqu’au : {validUntil}',
        'Pour l’accepter, merci de nous le retourner daté et signé, avec votre numéro de commande le cas échéant.',
      ],
    ),
  },
  timesheet: {
    description: text('Sends a timesheet to a customer', 'Envoi d’un compte rendu d’activité au client'),
    subject: text('Timesheet of {consultant}, {month}', 'Compte rendu d’activité – {consultant}, {month}'),
    content: letter(
      [
        'Please find attached timesheet {number} for {customer}.',
        '- Consultant: {consultant}\n- Month: {month}\n- Days worked: {days}',
        '{signature}',
      ],
      [
        'Veuillez trouver ci-joint le compte rendu d’activité {number} pour {customer}.',
        '- Consultant : {consultant}\n- Mois : {month}\n- Jours travaillés : {days}',
        '{signature}',
      ],
    ),
  },
  'payment-reminder': {
    description: text('Reminds a customer of an overdue invoice', 'Relance d’une facture échue'),
    subject: text('Reminder: invoice {number} is overdue', 'Relance : facture {number} échue'),
    content: letter(
      [
        'Our records show that {amountDue} is still to be paid on invoice {number} of {date}, which was due on {dueDate}. A copy is attached.',
        'Please settle it as soon as you can. If you have just done so, thank you, and please ignore this message.',
        'IBAN: {iban}',
      ],
      [
        'Sauf erreur de notre part, il reste {amountDue} à régler sur la facture {number} du {date}, échue le {dueDate}. Vous en trouverez une copie ci-jointe.',
        'Nous vous remercions de procéder à son règlement dans les meilleurs délais. S’il vient d’être effectué, merci de ne pas tenir compte de ce message.',
        'IBAN : {iban}',
      ],
    ),
  },
  'timesheet-reminder': {
    description: text('Reminds a consultant of a late timesheet', 'Rappel d’un compte rendu d’activité en retard'),
    subject: text('Your timesheet for {month}', 'Votre compte rendu d’activité, {month}'),
    content: letter(
      [
        'We are waiting for your timesheet for {month}. Please fill it in and submit it in Comptoir, so that the month can be billed.',
        'For: {customers}',
      ],
      [
        'Nous attendons votre compte rendu d’activité pour {month}. Merci de le compléter et de le soumettre dans Comptoir, afin que le mois puisse être facturé.',
        'Pour : {customers}',
      ],
    ),
  },
  'timesheet-returned': {
    description: text(
      'Tells a consultant why a timesheet was returned',
      'Renvoi d’un compte rendu d’activité à son consultant',
    ),
    subject: text('Your timesheet for {month} was returned', 'Compte rendu d’activité à corriger, {month}'),
    content: letter(
      [
        'Your timesheet {number} for {customer} is a Draft again. Please correct it in Comptoir, and hand it in once more.',
        'Reason: {reason}',
      ],
      [
        'Votre compte rendu d’activité {number} pour {customer} est redevenu un brouillon. Merci de le corriger dans Comptoir, puis de le soumettre à nouveau.',
        'Motif : {reason}',
      ],
    ),
  },
  'bill-request': {
    description: text('Asks a supplier for the month’s bill', 'Demande à un fournisseur de sa facture du mois'),
    subject: text('Your invoice for {month}', 'Votre facture, {month}'),
    content: letter(
      ['We have approved this work for {month}, and await your invoice for it:', '{work}'],
      ['Nous avons validé ces prestations pour {month}, et attendons votre facture :', '{work}'],
    ),
  },
  activation: {
    description: text('Invites a new user', 'Invitation d’un nouvel utilisateur'),
    subject: text('Activate your account at {company}', 'Activez votre compte chez {company}'),
    content: letter(
      [
        '{company} has opened a Comptoir account for you, with the username {username}. To choose your password, paste this into a terminal:',
        '    {command}',
        'Or, to do it in the console:',
        '    {link}',
        'Either works once, within {hours} hours.',
      ],
      [
        '{company} vous a ouvert un compte Comptoir, sous l’identifiant {username}. Pour choisir votre mot de passe, collez ceci dans un terminal :',
        '    {command}',
        'Ou, pour le faire dans la console :',
        '    {link}',
        'Ce lien est valable une seule fois, pendant {hours} heures.',
      ],
    ),
  },
  'password-reset': {
    description: text('Lets a user choose a new password', 'Réinitialisation d’un mot de passe'),
    subject: text('Reset your password at {company}', 'Réinitialisez votre mot de passe chez {company}'),
    content: letter(
      [
        'To choose a new Comptoir password for {username}, paste this into a terminal:',
        '    {command}',
        'Or, to do it in the console:',
        '    {link}',
        'Either works once, within {hours} hours. If you were not expecting this, ignore it: your password stays as it is.',
      ],
      [
        'Pour choisir un nouveau mot de passe Comptoir pour {username}, collez ceci dans un terminal :',
        '    {command}',
        'Ou, pour le faire dans la console :',
        '    {link}',
        'Ce lien est valable une seule fois, pendant {hours} heures. Si vous ne l’attendiez pas, ignorez-le : votre mot de passe reste inchangé.',
      ],
    ),
  },
  ...customerAccountTemplates,
};
