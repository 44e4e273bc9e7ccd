import { counted, phrase, text } from './text.ts';

export const transportText = {
  none: text(
    'No outgoing mail is set up. An admin can do it in Settings › Outgoing mail, or with: comptoir settings set mail url=smtp://USER@HOST:587 password=-',
    'L’envoi d’e-mails n’est pas configuré. Un administrateur peut le faire dans Réglages › Envoi des e-mails, ou avec : comptoir settings set mail url=smtp://COMPTE@HÔTE:587 password=-',
  ),
  noSender: text(
    'Mail needs a sender’s address. Give one with: comptoir settings set mail from=ADDRESS',
    'Il manque l’adresse de l’expéditeur. Indiquez-la avec : comptoir settings set mail from=ADRESSE',
  ),
  notUrl: text(
    'must be smtp://USER@HOST:PORT, smtps://USER@HOST:PORT or file:///FOLDER, with nothing after it',
    'doit être smtp://COMPTE@HÔTE:PORT, smtps://COMPTE@HÔTE:PORT ou file:///DOSSIER, sans rien à la suite',
  ),
  notServerUrl: text('must be an http:// or https:// address', 'doit être une adresse en http:// ou https://'),
  passwordNeedsUser: text(
    'needs a user in the address, as in smtp://USER@HOST:587',
    'demande un compte dans l’adresse, comme dans smtp://COMPTE@HÔTE:587',
  ),
  folderIsReserved: text(
    'Only a superadmin can have mail written to a folder of the server. Use smtp:// or smtps://.',
    'Seul un superadministrateur peut faire écrire les e-mails dans un dossier du serveur. Utilisez smtp:// ou smtps://.',
  ),
  overridden: text(
    'COMPTOIR_MAIL_URL is set, and is used in place of the saved address.',
    'COMPTOIR_MAIL_URL est définie et remplace l’adresse enregistrée.',
  ),
  passwordDropped: text(
    'The saved password was for the previous server or user, and has been removed.',
    'Le mot de passe enregistré valait pour le serveur ou le compte précédent ; il a été retiré.',
  ),
  unreachable: phrase(
    'the mail server {server} cannot be reached',
    'le serveur de messagerie {server} est injoignable',
  ),
  insecure: phrase(
    'the mail server {server} offers no encryption that can be trusted',
    'le serveur de messagerie {server} n’offre pas de chiffrement digne de confiance',
  ),
  badSignIn: phrase(
    'the mail server {server} refused the user or the password',
    'le serveur de messagerie {server} a refusé le compte ou le mot de passe',
  ),
  rejected: phrase(
    'the mail server {server} answered “{response}”',
    'le serveur de messagerie {server} a répondu « {response} »',
  ),
  unwritable: phrase(
    'the mail folder cannot be written to ({code})',
    'écriture impossible dans le dossier des e-mails ({code})',
  ),
  testSubject: phrase('Test from {company}', '{company} – E-mail de test'),
  testContent: text(
    'This is a test from Comptoir. Outgoing mail works.',
    'Ceci est un test de Comptoir. L’envoi d’e-mails fonctionne.',
  ),
  testFailed: phrase('The test was not delivered: {reason}.', 'Le test n’a pas été envoyé : {reason}.'),
};

export const queueText = {
  failed: phrase(
    'The mail to {recipient} about {about} was not delivered: {reason}. It stays queued for: comptoir mail retry',
    'L’e-mail à {recipient} concernant {about} n’est pas parti : {reason}. Il reste en attente de : comptoir mail retry',
  ),
  othersFailed: counted(
    ['{count} other mail is waiting too.', '{count} other mails are waiting too.'],
    ['{count} autre e-mail est aussi en attente.', '{count} autres e-mails sont aussi en attente.'],
  ),
  onItsWay: phrase(
    'The mail to {recipient} about {about} is already being delivered.',
    'L’e-mail à {recipient} concernant {about} est déjà en cours d’envoi.',
  ),
  alreadySent: phrase(
    'The mail to {recipient} about {about} has already been delivered.',
    'L’e-mail à {recipient} concernant {about} est déjà parti.',
  ),
  dropped: phrase(
    'The mail to {recipient} about {about} was dropped: {reason}.',
    'L’e-mail à {recipient} concernant {about} est abandonné : {reason}.',
  ),
  cancelledBy: phrase('{username} cancelled it', '{username} l’a annulé'),
  invoiceCancelled: text('the invoice has been cancelled', 'la facture a été annulée'),
  invoiceSettled: text('the invoice is no longer overdue', 'la facture n’est plus en retard'),
  recordGone: text('its document has been deleted', 'son document a été supprimé'),
  userChanged: text('the user’s account no longer needs it', 'le compte de l’utilisateur n’en a plus besoin'),
  untrusted: text(
    'the mail settings were last saved by someone with fewer rights than this user',
    'les réglages d’envoi ont été enregistrés par une personne qui a moins de droits que cet utilisateur',
  ),
  noAddress: phrase(
    '{name} has no email address. Add one to the customer, then send again.',
    '{name} n’a pas d’adresse e-mail. Ajoutez-la à la fiche client, puis recommencez.',
  ),
  sendCancelled: phrase(
    '{number} is cancelled. Send its credit note instead.',
    '{number} est annulée. Envoyez plutôt son avoir.',
  ),
  notOverdue: phrase(
    '{number} is not overdue, so it needs no reminder.',
    '{number} n’est pas en retard : il n’y a pas lieu de relancer.',
  ),
  remindedLately: phrase(
    '{number} had a reminder on {last}. The next can go on {next}.',
    '{number} a été relancée le {last}. Prochaine relance possible le {next}.',
  ),
  notReminder: phrase('{name} is not a payment reminder', '{name} n’est pas un modèle de relance'),
};
