import { phrase, text } from '../text.ts';

export const databaseText = {
  busy: text(
    'Another process has kept the database locked for too long. Try again.',
    'Un autre processus verrouille la base depuis trop longtemps. Réessayez.',
  ),
  duplicate: text(
    'Another record already has one of these values.',
    'Un autre élément porte déjà l’une de ces valeurs.',
  ),
  inUse: text('Other records still refer to this one.', 'D’autres éléments y font encore référence.'),
  newerFormat: phrase(
    'This database has format {found}, and this version of Comptoir reads up to {known}. Upgrade Comptoir; nothing was changed.',
    'Cette base est au format {found}, et cette version de Comptoir lit jusqu’au format {known}. Mettez Comptoir à jour ; rien n’a été modifié.',
  ),
  upgradeRefused: phrase(
    'This database cannot go from format {from} to {to}: {reasons}. Nothing was changed, and the earlier version of Comptoir still opens it. Run “comptoir db check” with that one, and correct what it finds or report this message.',
    'Cette base ne peut pas passer du format {from} au format {to} : {reasons}. Rien n’a été modifié, et la version précédente de Comptoir l’ouvre toujours. Lancez « comptoir db check » avec celle-ci, puis corrigez ce qu’elle trouve ou signalez ce message.',
  ),
  lostTable: phrase('the table {table} would be lost', 'la table {table} serait perdue'),
  lostRows: phrase(
    '{table} would keep {left} of its {had} rows',
    '{table} ne garderait que {left} de ses {had} lignes',
  ),
  lostLink: phrase('{column} would no longer refer to {parent}', '{column} ne ferait plus référence à {parent}'),
  orphans: phrase(
    'rows of {table} ({count}) would refer to nothing in {parent}',
    'des lignes de {table} ({count}) ne renverraient à rien dans {parent}',
  ),
  brokenRule: phrase(
    'a row breaks a rule of the new format ({reason})',
    'une ligne enfreint une règle du nouveau format ({reason})',
  ),
  damaged: phrase(
    '{file} is damaged, and was left as it is. Load your latest backup with “comptoir db restore FILE”.',
    '{file} est endommagé, et a été laissé tel quel. Chargez votre dernière sauvegarde avec « comptoir db restore FICHIER ».',
  ),
  diskFull: phrase(
    'The disk that holds {folder} is full; nothing was changed. Free some space and try again.',
    'Le disque qui contient {folder} est plein ; rien n’a été modifié. Libérez de l’espace et réessayez.',
  ),
  diskFailure: phrase(
    'The disk that holds {folder} refused a read or a write ({code}). Check its free space and its health, then try again.',
    'Le disque qui contient {folder} a refusé une lecture ou une écriture ({code}). Vérifiez son espace libre et son état, puis réessayez.',
  ),
  readOnly: phrase(
    '{file} cannot be opened for writing; nothing was changed. Give this user write access to it and to {folder}.',
    '{file} ne peut pas être ouvert en écriture ; rien n’a été modifié. Donnez à cet utilisateur le droit d’y écrire, ainsi que dans {folder}.',
  ),
  postgresFull: text(
    'PostgreSQL’s disk is full; nothing was changed. Free some space and try again.',
    'Le disque de PostgreSQL est plein ; rien n’a été modifié. Libérez de l’espace et réessayez.',
  ),
  postgresRefuses: phrase(
    'PostgreSQL refuses: {reason}. Check COMPTOIR_DATABASE_URL and the rights of its user.',
    'PostgreSQL refuse : {reason}. Vérifiez COMPTOIR_DATABASE_URL et les droits de son utilisateur.',
  ),
  postgresUnreachable: phrase(
    'PostgreSQL does not answer ({reason}). Check that it is running, then try again.',
    'PostgreSQL ne répond pas ({reason}). Vérifiez qu’il est démarré, puis réessayez.',
  ),
  badKey: phrase(
    'An idempotency key takes at most {max} characters, all of them plain ASCII.',
    'Une clé d’idempotence compte au plus {max} caractères, tous en ASCII simple.',
  ),
  keyReused: text(
    'This idempotency key was used for another request. Choose a new key.',
    'Cette clé d’idempotence a servi pour une autre requête. Choisissez-en une nouvelle.',
  ),
  secretNotKept: text(
    'This was already done. Its answer held a secret, which is not kept: revoke or renew it if you missed it.',
    'C’est déjà fait. La réponse contenait un secret, qui n’est pas conservé : révoquez-le ou renouvelez-le si vous l’avez manqué.',
  ),
  tooDeep: phrase(
    'A request nests at most {depth} levels deep.',
    'Une requête accepte au plus {depth} niveaux d’imbrication.',
  ),
  unknownEngine: text(
    'COMPTOIR_DATABASE_URL must start with postgres://.',
    'COMPTOIR_DATABASE_URL doit commencer par postgres://.',
  ),
};
