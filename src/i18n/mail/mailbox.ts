import { counted, phrase, text } from '../text.ts';

export const mailboxText = {
  compose: text('Compose', 'Écrire'),
  newMessage: text('New message', 'Nouveau message'),
  reply: text('Reply', 'Répondre'),
  send: text('Send', 'Envoyer'),
  discard: text('Discard', 'Tout effacer'),
  from: text('From', 'De'),
  to: text('To', 'À'),
  party: text('With', 'Correspondant'),
  subject: text('Subject', 'Objet'),
  content: text('Message', 'Message'),
  messages: text('Messages', 'Messages'),
  folder: text('Folder', 'Dossier'),
  folders: text('Folders', 'Dossiers'),
  label: text('Label', 'Libellé'),
  labels: text('Labels', 'Libellés'),
  color: text('Colour', 'Couleur'),
  read: text('Read', 'Lu'),
  unread: text('Unread', 'Non lu'),

  recipientHint: text('A colleague’s name or username', 'Le nom ou l’identifiant d’un collègue'),
  subjectHint: text('Letters, digits and spaces', 'Lettres, chiffres et espaces'),
  contentHint: text(
    'Markdown: **bold**, *italic*, - list, [link](https://…)',
    'Markdown : **gras**, *italique*, - liste, [lien](https://…)',
  ),

  markRead: text('Mark read', 'Marquer lu'),
  markUnread: text('Mark unread', 'Marquer non lu'),
  star: text('Mark important', 'Marquer important'),
  unstar: text('Mark not important', 'Retirer l’étoile'),
  restore: text('Restore', 'Restaurer'),
  filterByLabel: text('Filter by label', 'Filtrer par libellé'),
  anyLabel: text('Any label', 'Tous les libellés'),
  noLabel: text('No label', 'Aucun libellé'),
  newLabel: text('New label', 'Nouveau libellé'),
  deleteLabel: text('Delete a label', 'Supprimer un libellé'),
  enterLabelName: text('Enter label name!', 'Saisissez le nom du libellé !'),

  showing: phrase('Showing {from} - {to} of {total}', 'Messages {from} - {to} sur {total}'),
  empty: text('No rows found! Press n to write a message.', 'Aucune ligne ! Appuyez sur n pour écrire un message.'),
  noMessage: text('There is no message here.', 'Il n’y a aucun message ici.'),
  noLabels: text(
    'You have no label yet. Press t on a message to make one.',
    'Vous n’avez pas encore de libellé. Appuyez sur t sur un message pour en créer un.',
  ),
  confirmFinalDelete: text(
    'Are you sure to delete? What is deleted from Trash cannot be restored.',
    'Voulez-vous vraiment supprimer ? Ce qui est supprimé de la corbeille ne peut pas être restauré.',
  ),
  confirmDeleteLabel: phrase(
    'Are you sure to delete the label “{name}”? Its messages are kept.',
    'Voulez-vous vraiment supprimer le libellé « {name} » ? Ses messages sont conservés.',
  ),

  sent: phrase('Message sent to {name}!', 'Message envoyé à {name} !'),
  changed: counted(
    ['Message updated!', '{count} messages updated!'],
    ['Message mis à jour !', '{count} messages mis à jour !'],
  ),
  trashed: counted(
    ['Moved to Trash!', '{count} messages moved to Trash!'],
    ['Mis à la corbeille !', '{count} messages mis à la corbeille !'],
  ),
  deleted: counted(
    ['Deleted for good!', '{count} messages deleted for good!'],
    ['Supprimé définitivement !', '{count} messages supprimés définitivement !'],
  ),
  labelDeleted: text('Label deleted!', 'Libellé supprimé !'),
};

export const colorText = {
  blue: text('Blue', 'Bleu'),
  green: text('Green', 'Vert'),
  orange: text('Orange', 'Orange'),
  red: text('Red', 'Rouge'),
  purple: text('Purple', 'Violet'),
  teal: text('Teal', 'Turquoise'),
};
