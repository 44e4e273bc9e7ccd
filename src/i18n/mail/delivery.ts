import { phrase, text } from '../text.ts';

/** Why a delivery failed. Each goes after a colon. */
export const deliveryText = {
  unreachable: phrase(
    'the mail server {server} cannot be reached',
    'le serveur de messagerie {server} est injoignable',
  ),
  tooSlow: phrase(
    'the mail server {server} did not answer in time',
    'le serveur de messagerie {server} n’a pas répondu à temps',
  ),
  hungUp: phrase(
    'the mail server {server} closed the connection',
    'le serveur de messagerie {server} a coupé la connexion',
  ),
  notSmtp: phrase(
    '{server} did not answer as a mail server does',
    '{server} n’a pas répondu comme un serveur de messagerie',
  ),
  insecure: phrase(
    'the mail server {server} offers no encryption that can be trusted',
    'le serveur de messagerie {server} n’offre pas de chiffrement digne de confiance',
  ),
  noEncryption: phrase(
    'the mail server {server} would not start encryption, and answered “{response}”',
    'le serveur de messagerie {server} a refusé de chiffrer la connexion et a répondu « {response} »',
  ),
  noPassword: phrase(
    'no password is saved for the mail server {server}',
    'aucun mot de passe n’est enregistré pour le serveur de messagerie {server}',
  ),
  badSignIn: phrase(
    'the mail server {server} refused the user or the password, and answered “{response}”',
    'le serveur de messagerie {server} a refusé le compte ou le mot de passe et a répondu « {response} »',
  ),
  badToken: phrase(
    'the mail server {server} refused the user or the access token, and answered “{response}”',
    'le serveur de messagerie {server} a refusé le compte ou le jeton d’accès et a répondu « {response} »',
  ),
  signInLater: phrase(
    'the mail server {server} cannot check the sign-in for now, and answered “{response}”',
    'le serveur de messagerie {server} ne peut pas vérifier l’identification pour l’instant et a répondu « {response} »',
  ),
  signInFirst: phrase(
    'the mail server {server} wants a sign-in or encryption first, and answered “{response}”',
    'le serveur de messagerie {server} exige d’abord une identification ou un chiffrement et a répondu « {response} »',
  ),
  signInRefused: phrase(
    'the mail server {server} does not take this sign-in, and answered “{response}”',
    'le serveur de messagerie {server} n’accepte pas cette identification et a répondu « {response} »',
  ),
  noPasswords: phrase(
    'the mail server {server} needs OAuth (see the setting token-url), and answered “{response}”',
    'le serveur de messagerie {server} exige OAuth (voir le réglage token-url) et a répondu « {response} »',
  ),
  rejected: phrase(
    'the mail server {server} answered “{response}”',
    'le serveur de messagerie {server} a répondu « {response} »',
  ),
  noUtf8: phrase(
    'the mail server {server} does not offer SMTPUTF8, which the address {address} needs',
    'le serveur de messagerie {server} ne propose pas SMTPUTF8, dont l’adresse {address} a besoin',
  ),
  unwritable: phrase(
    'the mail folder cannot be written to ({code})',
    'écriture impossible dans le dossier des e-mails ({code})',
  ),
  stopping: text('the Comptoir server was told to stop', 'le serveur Comptoir a reçu l’ordre de s’arrêter'),
  interrupted: text('its delivery was interrupted', 'son envoi a été interrompu'),
  claimLost: text('another process took it over', 'un autre processus l’a pris en charge'),
};

export const oauthText = {
  notTokenUrl: text(
    'must be an https:// address, or an http:// one on this machine, with no user or password in it',
    'doit être une adresse en https://, ou en http:// sur cette machine, sans compte ni mot de passe',
  ),
  notSharedUrl: text(
    'may only end with ?token-url=…&client-id=…&client-secret=…&scope=…, and then needs a user, no password and an https:// token address',
    'ne peut finir que par ?token-url=…&client-id=…&client-secret=…&scope=…, et demande alors un compte, aucun mot de passe et une adresse de jetons en https://',
  ),
  privateIsReserved: text(
    'Only a superadmin can name a token address on this machine or on a private network.',
    'Seul un superadministrateur peut indiquer une adresse de jetons sur cette machine ou sur un réseau privé.',
  ),
  needsTokenUrl: text('needs token-url', 'demande token-url'),
  passwordOrToken: text(
    'is not used with OAuth. To go back to a password, clear token-url',
    'ne sert pas avec OAuth. Pour revenir à un mot de passe, videz token-url',
  ),
  secretsDropped: text(
    'The saved OAuth secrets were for the previous server, user or client, and have been removed.',
    'Les secrets OAuth enregistrés valaient pour le serveur, le compte ou le client précédent ; ils ont été retirés.',
  ),
  incomplete: text(
    'OAuth needs client-id, and client-secret or refresh-token',
    'OAuth demande client-id, ainsi que client-secret ou refresh-token',
  ),
  privateHost: phrase(
    'the token server {host} is on a private network, which only a superadmin can name',
    'le serveur de jetons {host} est sur un réseau privé, que seul un superadministrateur peut indiquer',
  ),
  unreachable: phrase(
    'the token server {host} cannot be reached ({code})',
    'le serveur de jetons {host} est injoignable ({code})',
  ),
  tooSlow: phrase(
    'the token server {host} did not answer in time',
    'le serveur de jetons {host} n’a pas répondu à temps',
  ),
  tooLarge: phrase(
    'the token server {host} answered more than 64 KiB',
    'le serveur de jetons {host} a renvoyé plus de 64 Kio',
  ),
  noToken: phrase(
    'the token server {host} gave no access token (HTTP {status})',
    'le serveur de jetons {host} n’a pas fourni de jeton d’accès (HTTP {status})',
  ),
  refused: phrase(
    'the token server {host} answered “{response}”',
    'le serveur de jetons {host} a répondu « {response} »',
  ),
};
