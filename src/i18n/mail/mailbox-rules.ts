import { phrase, text } from '../text.ts';

export const folderText = {
  inbox: text('Inbox', 'Réception'),
  sent: text('Sent', 'Envoyés'),
  important: text('Important', 'Importants'),
  trash: text('Trash', 'Corbeille'),
};

export const mailboxNounText = {
  recipient: text('recipient', 'destinataire'),
};

export const mailboxRuleText = {
  notOneLine: text('takes one line of text', 'n’accepte qu’une ligne de texte'),
  noFolder: phrase(
    'There is no folder “{name}”. The folders are {folders}.',
    'Le dossier « {name} » n’existe pas. Les dossiers sont {folders}.',
  ),
  cannotReceive: phrase(
    '{name} is disabled and can no longer read messages',
    'le compte de {name} est désactivé et ne reçoit plus de messages',
  ),
  unchanged: text('Nothing changed: it was already so.', 'Rien n’a changé : c’était déjà le cas.'),
};
