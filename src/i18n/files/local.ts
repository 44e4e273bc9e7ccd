import { phrase } from '../text.ts';

/** Why a file on this computer could not be read or written. */
export const localFileText = {
  missing: phrase('{path} does not exist. Check the path.', '{path} n’existe pas. Vérifiez le chemin.'),
  isFolder: phrase('{path} is a folder. Name a file.', '{path} est un dossier. Indiquez un fichier.'),
  notFolder: phrase(
    '{path} cannot be reached: a file stands where a folder should. Choose another path.',
    '{path} est inaccessible : un fichier occupe la place d’un dossier. Choisissez un autre chemin.',
  ),
  denied: phrase(
    'You may not use {path}. Check its permissions, or choose another path.',
    'Vous n’avez pas accès à {path}. Vérifiez ses droits, ou choisissez un autre chemin.',
  ),
  diskFull: phrase(
    'There is no room left to write {path}. Free some space and try again.',
    'Il n’y a plus de place pour écrire {path}. Libérez de l’espace et réessayez.',
  ),
  failed: phrase('{path} cannot be used ({code}).', '{path} est inutilisable ({code}).'),
  tooLarge: phrase(
    '{path} is larger than {megabytes} MB. Choose a smaller file.',
    '{path} dépasse {megabytes} Mo. Choisissez un fichier plus petit.',
  ),
};
