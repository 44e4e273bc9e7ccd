import { counted, phrase, text } from '../text.ts';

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
  sideFile: phrase(
    '{file} is a name that SQLite uses for the database beside it. Choose another name.',
    '{file} est un nom que SQLite réserve à la base voisine. Choisissez un autre nom.',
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
  ontoItself: phrase(
    '{file} is the database itself, so there is nothing to restore. Nothing was changed; name a backup or a copy.',
    '{file} est la base elle-même : il n’y a rien à restaurer. Rien n’a été modifié ; indiquez une sauvegarde ou une copie.',
  ),
  strangeLog: phrase(
    'The log {log} is damaged, or may not go with {file}. Nothing was changed. Copy both again while Comptoir is stopped, or move the log and any -shm file away to restore without the writes that it holds.',
    'Le journal {log} est endommagé, ou ne correspond peut-être pas à {file}. Rien n’a été modifié. Recopiez les deux, Comptoir arrêté, ou déplacez le journal et tout fichier -shm pour restaurer sans les écritures qu’il contient.',
  ),
  logLeftBehind: phrase(
    '{file} was copied while in use, but without its -wal file, which holds the latest writes. Nothing was changed. Put that file beside it, or move {index} away to restore without them.',
    '{file} a été copié en cours d’utilisation, mais sans son fichier -wal, qui contient les dernières écritures. Rien n’a été modifié. Placez ce fichier à côté, ou déplacez {index} pour restaurer sans elles.',
  ),
  halfWritten: phrase(
    '{journal} shows that {file} was left in the middle of a write. Nothing was changed; try another backup.',
    '{journal} indique que {file} a été laissé au milieu d’une écriture. Rien n’a été modifié ; essayez une autre sauvegarde.',
  ),
  beingWritten: phrase(
    '{file} kept changing while it was read. Nothing was changed. Run “db backup” on it and restore that, or stop what writes to it.',
    '{file} n’a cessé de changer pendant sa lecture. Rien n’a été modifié. Lancez « db backup » sur cette base et restaurez le résultat, ou arrêtez ce qui y écrit.',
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
