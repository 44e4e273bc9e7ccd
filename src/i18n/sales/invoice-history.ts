import { phrase } from '../text.ts';

/** An invoice's history stores the event and its detail, so that it reads in each reader's language. */
export const invoiceEventText = {
  created: phrase('Created', 'Créée'),
  generated: phrase('Created from {detail}', 'Créée depuis {detail}'),
  imported: phrase('Imported', 'Importée'),
  issued: phrase('Issued', 'Émise'),
  'findings-accepted': phrase('Findings accepted: {detail}', 'Points à vérifier acceptés : {detail}'),
  mailed: phrase('Mailed to {detail}', 'Envoyée à {detail}'),
  'mail-failed': phrase('Mail to {detail} failed and is queued', 'Échec de l’envoi à {detail}, mis en attente'),
  'mail-unconfirmed': phrase('Mail to {detail} may have been delivered', 'L’e-mail à {detail} a peut-être été remis'),
  'reminder-unconfirmed': phrase(
    'Unconfirmed reminder to {detail} not sent again',
    'Relance non confirmée à {detail}, non renvoyée',
  ),
  reminded: phrase('Reminder sent to {detail}', 'Relance envoyée à {detail}'),
  'reminded-firmly': phrase('Second reminder sent to {detail}', 'Deuxième relance envoyée à {detail}'),
  'formal-notice': phrase('Formal notice sent to {detail}', 'Mise en demeure envoyée à {detail}'),
  'payment-added': phrase('Payment of {detail}', 'Encaissement de {detail}'),
  'payment-changed': phrase('Payment changed to {detail}', 'Encaissement modifié : {detail}'),
  'payment-deleted': phrase('Payment of {detail} removed', 'Encaissement de {detail} retiré'),
  'credit-applied': phrase('Credit of {detail} applied', 'Crédit de {detail} imputé'),
  'credit-unapplied': phrase('Applied credit of {detail} undone', 'Imputation de {detail} annulée'),
  'credit-given': phrase('Overpayment applied: {detail}', 'Trop-perçu imputé : {detail}'),
  'credit-returned': phrase('Overpayment given back: {detail}', 'Trop-perçu restitué : {detail}'),
  refunded: phrase('Refund of {detail}', 'Remboursement de {detail}'),
  'marked-paid': phrase('Marked paid, {detail} written off', 'Marquée payée, écart de {detail}'),
  'written-off': phrase('{detail} written off', '{detail} passés en perte'),
  'write-off-deleted': phrase('Write-off of {detail} undone', 'Perte de {detail} annulée'),
  platform: phrase('Platform · {detail}', 'Plateforme · {detail}'),
  credited: phrase('Credit note {detail}', 'Avoir {detail}'),
};

export type InvoiceEvent = keyof typeof invoiceEventText;
