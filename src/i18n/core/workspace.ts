import { phrase } from '../text.ts';

export const workspaceText = {
  badProfileName: phrase(
    '“{name}” cannot name a profile; use letters, digits, dots and hyphens.',
    '« {name} » ne peut pas nommer un profil ; utilisez des lettres, chiffres, points et tirets.',
  ),
  damagedProfile: phrase(
    '{path} is damaged. It holds only your sign-in: delete it, then run “comptoir login”.',
    '{path} est endommagé. Il ne contient que votre connexion : supprimez-le, puis lancez « comptoir login ».',
  ),
  diskFull: phrase(
    'The disk that holds {path} is full. Free some space and try again.',
    'Le disque qui contient {path} est plein. Libérez de l’espace et réessayez.',
  ),
  unusable: phrase(
    '{path} cannot be used ({code}). Give this user access to it, or set COMPTOIR_HOME to another folder.',
    '{path} est inutilisable ({code}). Donnez-y accès à cet utilisateur, ou faites pointer COMPTOIR_HOME ailleurs.',
  ),
  notSetUp: phrase(
    'The profile “{profile}” has no company yet. Run “comptoir init”, “comptoir demo” or “comptoir login USER --url URL”.',
    'Le profil « {profile} » n’a pas encore de société. Lancez « comptoir init », « comptoir demo » ou « comptoir login UTILISATEUR --url URL ».',
  ),
  databaseElsewhere: phrase(
    'The profile “{profile}” uses the server at {url}. Run this on the machine that holds the database.',
    'Le profil « {profile} » utilise le serveur {url}. Lancez ceci sur la machine qui détient la base.',
  ),
  usesServer: phrase(
    'The profile “{profile}” uses the server at {url}. Choose another with --profile.',
    'Le profil « {profile} » utilise le serveur {url}. Choisissez-en un autre avec --profile.',
  ),
};
