import { phrase } from '../text.ts';

/** Why a PostgreSQL that is running cannot be connected to. */
export const postgresText = {
  unknownMode: phrase(
    '“{mode}” is not an sslmode. In COMPTOIR_DATABASE_URL or PGSSLMODE, write disable, allow, prefer, require, verify-ca or verify-full.',
    '« {mode} » n’est pas un sslmode. Dans COMPTOIR_DATABASE_URL ou PGSSLMODE, écrivez disable, allow, prefer, require, verify-ca ou verify-full.',
  ),
  noTls: phrase(
    'PostgreSQL offers no TLS, which sslmode={mode} needs. Turn ssl on in the server, or on a trusted network use sslmode=prefer.',
    'PostgreSQL ne propose pas TLS, qu’exige sslmode={mode}. Activez ssl sur le serveur ou, sur un réseau sûr, utilisez sslmode=prefer.',
  ),
  untrusted: phrase(
    'PostgreSQL’s TLS certificate is not trusted ({reason}). Check that it is still valid, and name its authority’s certificate with sslrootcert=FILE in COMPTOIR_DATABASE_URL.',
    'Le certificat TLS de PostgreSQL n’est pas reconnu ({reason}). Vérifiez qu’il est encore valide, et indiquez le certificat de son autorité avec sslrootcert=FICHIER dans COMPTOIR_DATABASE_URL.',
  ),
  otherHost: phrase(
    'PostgreSQL’s TLS certificate is not for {host}. Connect by a name that it lists, or use sslmode=verify-ca with sslrootcert=FILE.',
    'Le certificat TLS de PostgreSQL ne vaut pas pour {host}. Utilisez un nom qui y figure, ou sslmode=verify-ca avec sslrootcert=FICHIER.',
  ),
  tlsFailed: phrase(
    'TLS with PostgreSQL failed ({reason}). Check sslcert, sslkey and sslrootcert, and the server’s TLS settings.',
    'La liaison TLS avec PostgreSQL a échoué ({reason}). Vérifiez sslcert, sslkey et sslrootcert, ainsi que les réglages TLS du serveur.',
  ),
  unreadableTlsFile: phrase(
    '{file}, which TLS with PostgreSQL needs, cannot be read ({reason}). Check sslrootcert, sslcert and sslkey.',
    '{file}, nécessaire à la liaison TLS avec PostgreSQL, est illisible ({reason}). Vérifiez sslrootcert, sslcert et sslkey.',
  ),
  notLetIn: phrase(
    'PostgreSQL refuses: {reason}. Check the user in COMPTOIR_DATABASE_URL, and whether pg_hba.conf asks for TLS (sslmode=require) or for a certificate (sslcert and sslkey).',
    'PostgreSQL refuse : {reason}. Vérifiez l’utilisateur dans COMPTOIR_DATABASE_URL, et si pg_hba.conf exige TLS (sslmode=require) ou un certificat (sslcert et sslkey).',
  ),
  wrongPassword: phrase(
    'PostgreSQL refuses the password ({reason}). Correct it in COMPTOIR_DATABASE_URL, PGPASSWORD or ~/.pgpass, which are read in that order.',
    'PostgreSQL refuse le mot de passe ({reason}). Corrigez-le dans COMPTOIR_DATABASE_URL, PGPASSWORD ou ~/.pgpass, lus dans cet ordre.',
  ),
  noPassword: phrase(
    'PostgreSQL asks for the password of {user}, and none was given. Put it in COMPTOIR_DATABASE_URL, PGPASSWORD or {file}.',
    'PostgreSQL demande le mot de passe de {user}, et aucun n’est fourni. Indiquez-le dans COMPTOIR_DATABASE_URL, PGPASSWORD ou {file}.',
  ),
  exposedPasswords: phrase(
    'PostgreSQL asks for the password of {user}, and {file} is ignored because others have access to it. Run “chmod 600” on it.',
    'PostgreSQL demande le mot de passe de {user}, et {file} est ignoré car d’autres y ont accès. Appliquez-lui « chmod 600 ».',
  ),
};
