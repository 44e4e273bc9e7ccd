import { counted, phrase, text } from '../text.ts';

export const transportText = {
  none: text(
    'No outgoing mail is set up. An admin can do it in Settings › Outgoing mail, or with: comptoir settings set mail url=smtp://USER@HOST:587 password=-',
    'L’envoi d’e-mails n’est pas configuré. Un administrateur peut le faire dans Réglages › Envoi des e-mails, ou avec : comptoir settings set mail url=smtp://COMPTE@HÔTE:587 password=-',
  ),
  noSender: text(
    'Mail needs a sender’s address. Give one with: comptoir settings set mail from=ADDRESS. To share the domain, a superadmin gives your company an address there: comptoir company update NAME --email ADDRESS',
    'Il manque l’adresse de l’expéditeur. Indiquez-la avec : comptoir settings set mail from=ADRESSE. Pour partager le domaine, un superadministrateur y donne une adresse à votre société : comptoir company update NOM --email ADRESSE',
  ),
  noSignIn: phrase(
    '{server} offers no sign-in, so nothing shows that you may use an address of another company on this server.',
    '{server} ne propose pas d’authentification : rien ne montre donc que vous pouvez utiliser l’adresse d’une autre société de ce serveur.',
  ),
  notUrl: text(
    'must be smtp://USER@HOST:PORT, smtps://USER@HOST:PORT or file:///FOLDER, with nothing after it',
    'doit être smtp://COMPTE@HÔTE:PORT, smtps://COMPTE@HÔTE:PORT ou file:///DOSSIER, sans rien à la suite',
  ),
  notServerUrl: text('must be an http:// or https:// address', 'doit être une adresse en http:// ou https://'),
  notAscii: text('must be one line of ASCII characters', 'doit tenir sur une ligne, en caractères ASCII'),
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
  anothersAddress: text(
    'belongs to another company on this server, or its domain does',
    'appartient à une autre société de ce serveur, ou son domaine lui appartient',
  ),
  senderTaken: phrase(
    'Mail cannot be sent as {address}: that address, or its domain, belongs to another company on this server. Give one of your own with: comptoir settings set mail from=ADDRESS',
    'Impossible d’envoyer au nom de {address} : cette adresse, ou son domaine, appartient à une autre société de ce serveur. Indiquez la vôtre avec : comptoir settings set mail from=ADRESSE',
  ),
  testSubject: phrase('Test from {company}', '{company} – E-mail de test'),
  testContent: text(
    'This is a test from Comptoir. Outgoing mail works.',
    'Ceci est un test de Comptoir. L’envoi d’e-mails fonctionne.',
  ),
  testUnconfirmed: phrase(
    'The test may have been delivered, but was not confirmed: {reason}.',
    'Le test a peut-être été remis, mais n’a pas été confirmé : {reason}.',
  ),
  testFailed: phrase('The test was not delivered: {reason}.', 'Le test n’a pas été envoyé : {reason}.'),
};

export const queueText = {
  failed: phrase(
    'The mail to {recipient} about {about} was not delivered: {reason}. It stays queued for: comptoir mail retry',
    'L’e-mail à {recipient} concernant {about} n’est pas parti : {reason}. Il reste en attente de : comptoir mail retry',
  ),
  unconfirmed: phrase(
    'The mail to {recipient} about {about} may have been delivered, but was not confirmed: {reason}. Ask whether it came. To send it again: comptoir mail retry {id}. To leave it at that: comptoir mail cancel {id}',
    'L’e-mail à {recipient} concernant {about} a peut-être été remis, mais sans confirmation : {reason}. Demandez s’il est arrivé. Pour le renvoyer : comptoir mail retry {id}. Pour en rester là : comptoir mail cancel {id}',
  ),
  notYetConfirmed: text('the mail server has yet to confirm it', 'le serveur de messagerie ne l’a pas encore confirmé'),
  mayHaveLeft: phrase('may have been delivered: {reason}', 'peut-être remis : {reason}'),
  cancelledUnconfirmed: phrase(
    '{reason}, though it may have been delivered',
    '{reason}, mais il a peut-être été remis',
  ),
  othersFailed: counted(
    ['{count} other mail is waiting too.', '{count} other mails are waiting too.'],
    ['{count} autre e-mail est aussi en attente.', '{count} autres e-mails sont aussi en attente.'],
  ),
  onItsWay: phrase(
    'The mail to {recipient} about {about} is already being delivered, and is still queued. If that delivery was killed, it can be retried within 12 minutes.',
    'L’e-mail à {recipient} concernant {about} est déjà en cours d’envoi, et reste en attente. Si cet envoi a été interrompu, il pourra être relancé d’ici 12 minutes.',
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
  askedAgain: text('a new link was asked for', 'un nouveau lien a été demandé'),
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
