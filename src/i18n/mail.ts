import type { MailKind } from '../domain/mail-kinds.ts';
import { counted, phrase, type Text, text } from './text.ts';

export const mailKindText: Readonly<Record<MailKind, Text>> = {
  invoice: text('Invoice', 'Facture'),
  'credit-note': text('Credit note', 'Avoir'),
  timesheet: text('Timesheet', 'CRA'),
  'payment-reminder': text('Reminder', 'Relance'),
  'timesheet-reminder': text('Late timesheet', 'Rappel de CRA'),
  activation: text('Activation', 'Activation'),
  'password-reset': text('Password', 'Mot de passe'),
};

export const mailText = {
  one: text('Mail', 'E-mail'),
  many: text('Outgoing mail', 'E-mails sortants'),
  about: text('About', 'Concerne'),
  recipient: text('To', 'Destinataire'),
  attempts: text('Tries', 'Essais'),
  reason: text('Reason', 'Motif'),
  sentOn: text('Sent on', 'Envoyé le'),
  queued: text('Queued', 'En attente'),
  sent: text('Sent', 'Envoyé'),
  cancelled: text('Cancelled', 'Annulé'),
  notQueued: text('This mail is no longer queued.', 'Cet e-mail n’est plus en attente.'),
  retry: text('Retry', 'Réessayer'),
  retryAll: text('Retry all', 'Tout réessayer'),
  retrySummary: text('Deliver the queued mail, or only some', 'Envoyer les e-mails en attente, ou certains seulement'),
  retried: text('Mail delivered!', 'E-mail envoyé !'),
  delivered: counted(
    ['{count} mail delivered.', '{count} mails delivered.'],
    ['{count} e-mail envoyé.', '{count} e-mails envoyés.'],
  ),
  nothingQueued: text('No mail is waiting.', 'Aucun e-mail en attente.'),
  cancel: text('Cancel mail', 'Annuler l’envoi'),
  confirmCancel: text('This mail will not be sent. Go on?', 'Cet e-mail ne sera pas envoyé. Continuer ?'),
  wasCancelled: text('Mail cancelled!', 'Envoi annulé !'),

  send: text('Send email', 'Envoyer'),
  confirmSend: text('Are you sure to send email to customer?', 'Voulez-vous vraiment envoyer cet e-mail au client ?'),
  invoiceSent: text('Invoice email sent to customer!', 'Facture envoyée au client !'),
  creditNoteSent: text('Credit note email sent to customer!', 'Avoir envoyé au client !'),
  timesheetSent: text('Timesheet email sent to customer!', 'Compte rendu d’activité envoyé au client !'),
  remind: text('Remind', 'Relancer'),
  confirmRemind: text('Send the customer a payment reminder?', 'Envoyer une relance au client ?'),
  reminded: text('Reminder sent to customer!', 'Relance envoyée au client !'),
  remindSummary: text('Mail a reminder of overdue invoices', 'Relancer par e-mail des factures en retard'),
  aboutRemind: text(
    'An invoice gets at most one reminder per reminder-days (an invoice setting), so this is safe to run daily.',
    'Une facture est relancée au plus une fois par reminder-days (un réglage de facturation) : la commande peut tourner chaque jour.',
  ),
  overdueHelp: text(
    'Every overdue invoice that is due a reminder',
    'Toutes les factures en retard qui sont à relancer',
  ),
  customerHelp: text('With --overdue, only this customer’s', 'Avec --overdue, celles de ce client seulement'),
  dryRunHelp: text('With --overdue, list them and send nothing', 'Avec --overdue, les lister sans rien envoyer'),
  templateHelp: text('Another template, such as a formal notice', 'Un autre modèle, par exemple une mise en demeure'),
  idsOrOverdue: text('Give either invoices or --overdue.', 'Indiquez soit des factures, soit --overdue.'),
  needsOverdue: phrase('{flag} goes with --overdue.', '{flag} s’emploie avec --overdue.'),
  noneDue: text('No invoice is due a reminder.', 'Aucune facture n’est à relancer.'),
  dueReminders: text('Reminders due', 'Relances à faire'),
  lastReminder: text('Last reminder', 'Dernière relance'),
};

export const mailSettingsText = {
  edit: text('Settings', 'Réglages'),
  url: text('Mail server', 'Serveur d’envoi'),
  urlHint: text(
    'smtp://USER@HOST:587, smtps://USER@HOST:465 or file:///FOLDER',
    'smtp://COMPTE@HÔTE:587, smtps://COMPTE@HÔTE:465 ou file:///DOSSIER',
  ),
  passwordHint: text('Leave it empty to keep the saved one', 'Laissez vide pour garder celui qui est enregistré'),
  withPassword: text('(with a password)', '(avec mot de passe)'),
  from: text('Sender', 'Expéditeur'),
  fromHint: text('By default, the company’s email address', 'Par défaut, l’adresse e-mail de la société'),
  companyAddress: text('the company’s address', 'l’adresse de la société'),
  serverUrl: text('Comptoir’s address', 'Adresse de Comptoir'),
  serverUrlHint: text(
    'Where your team connects, for invitations: https://books.firm.example',
    'Où l’équipe se connecte, pour les invitations : https://gestion.societe.example',
  ),
  notSetUp: text('None yet. Press e to set one up.', 'Aucun. Appuyez sur e pour le configurer.'),
  test: text('Send a test', 'Envoyer un test'),
  testSummary: text('Send a test mail, by default to yourself', 'Envoyer un e-mail de test, par défaut à vous-même'),
  tested: phrase('Test mail sent to {to}.', 'E-mail de test envoyé à {to}.'),
};
