import { counted, phrase, text } from '../text.ts';

/** A timesheet between its consultant, its approver and its customer. */
export const roundTripText = {
  handedIn: text('Handed in', 'Soumis'),
  mailed: text('Mailed', 'Chez client'),
  returned: text('Returned', 'Renvoyé'),
  return: text('Return', 'Renvoyer'),
  returnSummary: text(
    'Make it a Draft again, and tell its consultant why',
    'Le remettre en brouillon, et dire pourquoi à son consultant',
  ),
  returnedDone: text('Timesheet returned to its consultant.', 'Compte rendu renvoyé à son consultant.'),
  returnReason: text('Returned because', 'Motif du renvoi'),
  returnedBecause: phrase('Returned: {reason}', 'Renvoyé : {reason}'),
  returnedSubject: phrase('Timesheet {number} was returned to you', 'Le compte rendu {number} vous est renvoyé'),
  invoiceCancelled: text(
    'Its invoice was cancelled. Check the days, then hand it in again.',
    'Sa facture a été annulée. Vérifiez les jours, puis soumettez-le à nouveau.',
  ),
  notHandedIn: phrase(
    '{number} is a Draft: its consultant has it already.',
    '{number} est un brouillon : son consultant l’a déjà en main.',
  ),
  notMailed: text(
    'The consultant is told in the mailbox only, as no outgoing mail is set up.',
    'Le consultant n’est prévenu que dans la messagerie, car l’envoi des e-mails n’est pas configuré.',
  ),
  takenBack: phrase(
    '{number} is a Draft again, as its days have changed. Hand it in once more.',
    '{number} redevient un brouillon, car ses jours ont changé. Soumettez-le à nouveau.',
  ),
  sign: text('Signed copy', 'Exemplaire signé'),
  signSummary: text(
    'Keep the copy that the customer signed, which goes out with the invoice',
    'Conserver l’exemplaire signé par le client, qui partira avec la facture',
  ),
  pleaseSign: text('Please sign it, and send it back to us.', 'Merci de nous le retourner signé.'),
  viewSigned: text('View signed copy', 'Voir l’exemplaire signé'),
  noSignedCopy: text('It has no signed copy.', 'Il n’a pas d’exemplaire signé.'),
  signedDone: text('Signed copy kept!', 'Exemplaire signé enregistré !'),
  signedOn: text('Signed on', 'Signé le'),
  mailedOn: text('Mailed to the customer on', 'Envoyé au client le'),
  approvedBy: text('Approved by', 'Validé par'),
  approvedOn: text('Approved on', 'Validé le'),
  signatureLapsed: phrase(
    'The signed copy of {number} no longer counts, as its days have changed. Have it signed again.',
    'L’exemplaire signé de {number} ne vaut plus, car ses jours ont changé. Faites-le signer à nouveau.',
  ),
  signedAlready: phrase(
    '{number} is approved and signed. Only an approver can replace its signed copy.',
    '{number} est validé et signé. Seul un valideur peut remplacer son exemplaire signé.',
  ),
  needsSignature: text('Signs timesheets', 'Signe les CRA'),
  needsSignatureHint: text(
    'Its time is billed once the signed timesheet is back',
    'Son temps n’est facturé qu’au retour du compte rendu signé',
  ),
  unsigned: text('To sign', 'À signer'),
  notSigned: phrase(
    'The customer has not signed {number}. Attach their copy: “comptoir timesheet sign {number} --attach FILE”.',
    'Le client n’a pas signé {number}. Joignez son exemplaire : « comptoir timesheet sign {number} --attach FICHIER ».',
  ),
  leftOutUnsigned: counted(
    [
      '{names} waits for the customer’s signature, and is left out.',
      '{names} wait for the customer’s signature, and are left out.',
    ],
    [
      '{names} attend la signature du client, et reste de côté.',
      '{names} attendent la signature du client, et restent de côté.',
    ],
  ),
  nothingToSign: text('This row has no timesheet to sign.', 'Cette ligne n’a pas de compte rendu à signer.'),
  nothingToReturn: text('This row has no timesheet to return.', 'Cette ligne n’a pas de compte rendu à renvoyer.'),
  filesLeftOut: phrase(
    'The mail of {number} goes without {names}, as its files would pass {megabytes} MB. Send them apart.',
    'L’e-mail de {number} part sans {names}, car ses fichiers dépasseraient {megabytes} Mo. Envoyez-les à part.',
  ),
};
