import { counted, phrase, text } from './text.ts';

export const upkeepText = {
  backup: text(
    'Write the whole database, uploads included, to one file',
    'Écrire toute la base, pièces jointes comprises, dans un fichier',
  ),
  restore: text('Replace the database with a backup', 'Remplacer la base par une sauvegarde'),
  check: text(
    'Work every stored figure out again, and list gaps in the numbers',
    'Recalculer chaque montant enregistré, et lister les trous de numérotation',
  ),
  resetPassword: text(
    'Set a user’s password, and activate a pending user',
    'Définir le mot de passe d’un utilisateur, et activer un compte en attente',
  ),

  nothingToBackUp: text(
    'This database has no company, so there is nothing to back up. Check the profile and COMPTOIR_DATABASE_URL.',
    'Cette base n’a aucune société : il n’y a rien à sauvegarder. Vérifiez le profil et COMPTOIR_DATABASE_URL.',
  ),
  wouldOverwrite: phrase(
    '{file} exists and is not a backup, so it was left alone. Choose another name.',
    '{file} existe et n’est pas une sauvegarde : il n’a pas été touché. Choisissez un autre nom.',
  ),
  noBackup: phrase(
    'There is no file at {file}. Check the path.',
    'Il n’y a pas de fichier à l’emplacement {file}. Vérifiez le chemin.',
  ),
  unreadableBackup: phrase(
    '{file} cannot be read ({code}). Check its permissions.',
    '{file} est illisible ({code}). Vérifiez ses droits.',
  ),
  badBackup: phrase(
    '{file} is cut short, damaged or not a Comptoir backup. Nothing was changed; try another backup.',
    '{file} est tronqué, endommagé ou n’est pas une sauvegarde Comptoir. Rien n’a été modifié ; essayez une autre sauvegarde.',
  ),
  confirmRestore: phrase(
    'Replace everything in this database with {file}?',
    'Remplacer tout le contenu de cette base par {file} ?',
  ),
  restored: text(
    'Restored. Sign-ins and passwords are those of the backup.',
    'Base restaurée. Les connexions et les mots de passe sont ceux de la sauvegarde.',
  ),
  kept: phrase('What it replaced is kept in {file}.', 'Le contenu remplacé est conservé dans {file}.'),

  noUser: phrase('No user is named “{username}”.', 'Aucun utilisateur ne s’appelle « {username} ».'),
  passwordSet: phrase(
    'The password of {username} is set, and their sign-ins are ended.',
    'Le mot de passe de {username} est défini, et ses connexions sont révoquées.',
  ),
  stillDisabled: text(
    'This user is disabled, and cannot sign in until an admin enables them.',
    'Cet utilisateur est désactivé : il ne pourra se connecter qu’une fois réactivé par un administrateur.',
  ),

  mismatch: phrase(
    '{company}, {noun} {id} ({name}): {column} is {stored}, and should be {expected}.',
    '{company}, {noun} {id} ({name}) : {column} vaut {stored} au lieu de {expected}.',
  ),
  unworkable: phrase(
    '{company}, {noun} {id} ({name}) cannot be added up: {reason}',
    '{company}, {noun} {id} ({name}) ne peut pas être recalculé : {reason}',
  ),
  gap: phrase(
    '{company}: the {noun} numbers skip from {before} to {after}.',
    '{company} : la numérotation ({noun}) saute de {before} à {after}.',
  ),
  damage: phrase('The file is damaged: {detail}', 'Le fichier est endommagé : {detail}'),
  orphan: phrase(
    'Row {rowid} of {table} refers to a row of {parent} that is missing.',
    'La ligne {rowid} de {table} renvoie à une ligne absente de {parent}.',
  ),
  clean: counted(
    ['{count} record checked; every figure agrees.', '{count} records checked; every figure agrees.'],
    [
      '{count} élément vérifié ; tous les montants concordent.',
      '{count} éléments vérifiés ; tous les montants concordent.',
    ],
  ),
  unclean: counted(
    [
      'The check found {count} fault. Restore a backup from before it, or correct the record.',
      'The check found {count} faults. Restore a backup from before them, or correct the records.',
    ],
    [
      'La vérification a trouvé {count} anomalie. Restaurez une sauvegarde antérieure, ou corrigez l’élément.',
      'La vérification a trouvé {count} anomalies. Restaurez une sauvegarde antérieure, ou corrigez les éléments.',
    ],
  ),
};
