import { phrase, text } from './text.ts';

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
  unknownEngine: text(
    'COMPTOIR_DATABASE_URL must start with postgres://.',
    'COMPTOIR_DATABASE_URL doit commencer par postgres://.',
  ),
};
