import { counted, phrase, text } from '../text.ts';

export const messageCommandText = {
  list: text('List a folder, by default the inbox', 'Lister un dossier, par défaut la boîte de réception'),
  folders: text('List the folders, with their unread messages', 'Lister les dossiers et leurs messages non lus'),
  labels: text('List your labels', 'Lister vos libellés'),
  read: text('Show a message, and mark it as read', 'Afficher un message et le marquer comme lu'),
  send: text('Send a message to a colleague', 'Envoyer un message à un collègue'),
  reply: text('Answer a message', 'Répondre à un message'),
  mark: text(
    'Mark messages as read, unread, important or not-important',
    'Marquer des messages : read (lu), unread (non lu), important ou not-important',
  ),
  label: text(
    'Give messages a label, which is created if it is new; “none” removes theirs',
    'Donner un libellé à des messages, en le créant au besoin ; « none » retire le leur',
  ),
  delete: text(
    'Move messages to Trash, or delete them from it for good',
    'Mettre des messages à la corbeille, ou les en supprimer définitivement',
  ),
  restore: text('Take messages out of Trash', 'Sortir des messages de la corbeille'),

  foldersAre: phrase('The folders are {folders}.', 'Les dossiers sont {folders}.'),
  contentFromStdin: text('--content - reads the text from stdin.', '--content - lit le texte sur l’entrée standard.'),
  labelHelp: text('Only the messages with this label', 'Seulement les messages portant ce libellé'),
  unreadHelp: text('Only the unread messages', 'Seulement les messages non lus'),
  keepUnreadHelp: text('Do not mark it as read', 'Ne pas le marquer comme lu'),
  outHelp: text('Save its attachments in this folder', 'Enregistrer ses pièces jointes dans ce dossier'),
  colorHelp: text('The colour of a new label, such as #1f6feb', 'La couleur d’un nouveau libellé, telle que #1f6feb'),

  confirmDelete: counted(
    [
      'Delete this message? One that is already in Trash is deleted for good.',
      'Delete {count} messages? Those already in Trash are deleted for good.',
    ],
    [
      'Supprimer ce message ? S’il est déjà à la corbeille, c’est définitif.',
      'Supprimer {count} messages ? Pour ceux qui sont déjà à la corbeille, c’est définitif.',
    ],
  ),
  labelCreated: phrase('Label “{name}” created.', 'Libellé « {name} » créé.'),
};
