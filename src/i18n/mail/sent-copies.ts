import { counted, phrase, text } from '../text.ts';

export const sentCopyText = {
  exportAsSent: text('Export as sent', 'Exporter l’exemplaire envoyé'),
  asSent: text('The very file that was mailed', 'Le fichier même qui a été envoyé'),
  copy: text(
    'Which mailed file, from 1 for the first; by default the last',
    'Quel exemplaire envoyé, 1 étant le premier ; par défaut le dernier',
  ),
  keepsItsFormat: text(
    'cannot be chosen for a mailed file, which stays as it was sent',
    'ne se choisit pas pour un exemplaire envoyé, qui reste tel quel',
  ),
  neverMailed: phrase(
    '{number} has not been mailed, so there is no copy as sent.',
    '{number} n’a fait l’objet d’aucun envoi par e-mail : il n’en existe pas d’exemplaire envoyé.',
  ),
  mailedBeforeCopies: phrase(
    '{number} was mailed by an earlier version, which kept no copy.',
    'L’envoi de {number} date d’une version antérieure, qui n’en gardait pas d’exemplaire.',
  ),
  noSuchCopy: counted(
    ['must be 1: {number} was mailed once', 'must be at most {count}: {number} was mailed {count} times'],
    ['doit valoir 1 : {number} n’a qu’un envoi', 'doit valoir au plus {count} : {number} a {count} envois'],
  ),
  oneOfSeveral: phrase(
    'This is copy {place} of {count} of {number}, mailed to {recipient} on {day}. --copy chooses another.',
    'Voici l’exemplaire {place} sur {count} de {number}, envoyé à {recipient} le {day}. --copy en choisit un autre.',
  ),
  unconfirmed: phrase(
    'The mail server never confirmed this copy of {number}: {recipient} may not have it.',
    'Le serveur de messagerie n’a jamais confirmé cet exemplaire de {number} : {recipient} ne l’a peut-être pas reçu.',
  ),
};
