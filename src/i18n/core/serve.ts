import { phrase, text } from '../text.ts';

export const serveText = {
  host: text('The address to listen on (default: 127.0.0.1)', 'L’adresse d’écoute (par défaut : 127.0.0.1)'),
  port: text('The port; 0 takes a free one (default: 8420)', 'Le port ; 0 en choisit un libre (par défaut : 8420)'),
  certificate: text(
    'Serve HTTPS with this PEM certificate chain',
    'Servir en HTTPS avec cette chaîne de certificats PEM',
  ),
  key: text('The certificate’s PEM private key', 'La clé privée PEM du certificat'),
  behindProxy: text('Take the client’s address from X-Forwarded-For', 'Lire l’adresse du client dans X-Forwarded-For'),
  listening: phrase('Listening on {url}', 'À l’écoute sur {url}'),
  inClear: text(
    'Warning: passwords and tokens will cross the network unencrypted. Use --tls-cert and --tls-key, or a TLS proxy.',
    'Attention : mots de passe et jetons circuleront en clair. Utilisez --tls-cert et --tls-key, ou un proxy TLS.',
  ),
  halfTls: text('--tls-cert and --tls-key go together.', '--tls-cert et --tls-key vont de pair.'),
  badTls: phrase(
    'The certificate and its key cannot be used ({reason}). Both must be PEM, and belong together.',
    'Le certificat et sa clé sont inutilisables ({reason}). Ils doivent être au format PEM et se correspondre.',
  ),
  portTaken: phrase(
    'Port {port} is in use on {host}. Stop what uses it, or choose another with --port.',
    'Le port {port} est occupé sur {host}. Arrêtez ce qui l’utilise, ou choisissez-en un autre avec --port.',
  ),
  cannotListen: phrase(
    'Cannot listen on {host}, port {port} ({reason}). Check --host and --port.',
    'Impossible d’écouter sur {host}, port {port} ({reason}). Vérifiez --host et --port.',
  ),
};

export const bodyText = {
  tooManyValues: phrase('A request holds at most {max} values.', 'Une requête contient au plus {max} valeurs.'),
  tooManyParts: phrase('A form holds at most {max} parts.', 'Un formulaire contient au plus {max} parties.'),
  publicTooLarge: phrase('This request takes at most {kilobytes} KB.', 'Cette requête accepte au plus {kilobytes} Ko.'),
};

export const workerText = {
  ended: phrase(
    'The server’s process for this work ended early ({reason}), perhaps for lack of memory. Nothing is half written, but check whether the change was made before you repeat it.',
    'Le processus du serveur chargé de ce travail s’est arrêté ({reason}), peut-être faute de mémoire. Rien n’est écrit à moitié, mais vérifiez si la modification a eu lieu avant de la refaire.',
  ),
  tooLong: phrase(
    'This work was stopped after {minutes} minutes. Ask for less at a time.',
    'Ce travail a été arrêté après {minutes} minutes. Demandez-en moins à la fois.',
  ),
  stopping: text('The server is stopping. Try again shortly.', 'Le serveur s’arrête. Réessayez dans un instant.'),
  upgraded: text(
    'Another version of Comptoir was installed under this server. Restart the server.',
    'Une autre version de Comptoir a été installée sous ce serveur. Redémarrez le serveur.',
  ),
};
