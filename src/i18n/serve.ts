import { phrase, text } from './text.ts';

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
