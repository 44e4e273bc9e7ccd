import { counted, phrase, text } from '../text.ts';

export const httpText = {
  noRoute: phrase(
    'No call is at {path}. /openapi.json lists them all.',
    'Aucun appel ne correspond à {path}. /openapi.json en donne la liste.',
  ),
  wrongMethod: phrase('{path} takes {allowed}, not {method}.', '{path} accepte {allowed}, et non {method}.'),
  badEscape: text('The path holds a broken % escape.', 'Le chemin contient un échappement % incorrect.'),
  notJson: text('The body is not valid JSON in UTF-8.', 'Le corps de la requête n’est pas du JSON valide en UTF-8.'),
  notObject: text('The body must be a JSON object.', 'Le corps de la requête doit être un objet JSON.'),
  notMultipart: text(
    'The body is not valid multipart/form-data.',
    'Le corps de la requête n’est pas un multipart/form-data valide.',
  ),
  interrupted: text('The request was cut short. Send it again.', 'La requête a été interrompue. Renvoyez-la.'),
  tooLarge: phrase('This request takes at most {megabytes} MB.', 'Cette requête accepte au plus {megabytes} Mo.'),
  failed: text('The server failed; its log tells why.', 'Le serveur a rencontré une erreur ; son journal la détaille.'),
  badUrl: phrase(
    '“{url}” is not a server’s address; write it like https://books.example.com.',
    '« {url} » n’est pas l’adresse d’un serveur ; exemple : https://compta.example.com.',
  ),
  badHeader: text(
    'The token, the language or the idempotency key holds characters that HTTP cannot carry.',
    'Le jeton, la langue ou la clé d’idempotence contient des caractères que HTTP ne peut pas transmettre.',
  ),
  unreachable: phrase(
    'Nothing answers at {url} ({reason}). Check the address and that the server is running.',
    'Rien ne répond à l’adresse {url} ({reason}). Vérifiez l’adresse et que le serveur est démarré.',
  ),
  untrusted: phrase(
    'The certificate of {url} is not trusted ({reason}). For a private authority, set NODE_EXTRA_CA_CERTS.',
    'Le certificat de {url} n’est pas reconnu ({reason}). Pour une autorité privée, définissez NODE_EXTRA_CA_CERTS.',
  ),
  lostAnswer: phrase(
    'The connection to {url} dropped before it answered ({reason}). Check whether the change was made before you repeat it.',
    'La connexion à {url} a été coupée avant la réponse ({reason}). Vérifiez si la modification a eu lieu avant de la refaire.',
  ),
  behindProxy: phrase(
    '{url} answered {status}: a proxy got no answer from the server, which may be stopped or restarting.',
    '{url} a répondu {status} : un proxy n’a pas eu de réponse du serveur, peut-être arrêté ou en redémarrage.',
  ),
  mayBeDone: text(
    'Check whether the change was made before you repeat it.',
    'Vérifiez si la modification a eu lieu avant de la refaire.',
  ),
  notComptoir: phrase(
    '{url} answered {status}, but not as a Comptoir server does. Check the address, and any proxy before it.',
    '{url} a répondu {status}, mais pas comme un serveur Comptoir. Vérifiez l’adresse et l’éventuel proxy.',
  ),
  moved: phrase(
    '{url} redirects to {to}, and Comptoir follows no redirect. If that is your server, use it as the address: in COMPTOIR_URL, or with “comptoir login --url”.',
    '{url} redirige vers {to}, et Comptoir ne suit aucune redirection. Si c’est bien votre serveur, utilisez cette adresse : dans COMPTOIR_URL, ou avec « comptoir login --url ».',
  ),
  redirected: phrase(
    '{url} redirects to {to}, and Comptoir follows no redirect. Check the address, and that no sign-in page stands before the server.',
    '{url} redirige vers {to}, et Comptoir ne suit aucune redirection. Vérifiez l’adresse, et qu’aucune page de connexion ne précède le serveur.',
  ),
  throttled: phrase(
    'A proxy before {url} limits the rate of requests, and refused this one (429).',
    'Un proxy placé devant {url} limite le débit des requêtes, et a refusé celle-ci (429).',
  ),
  retryIn: counted(
    ['Try again in a second.', 'Try again in {count} seconds.'],
    ['Réessayez dans une seconde.', 'Réessayez dans {count} secondes.'],
  ),
  retryLater: text('Try again in a while.', 'Réessayez un peu plus tard.'),
  badProxy: phrase(
    '{name} is not the address of an HTTP proxy; write it like http://proxy.example.com:3128, or unset it.',
    '{name} n’est pas l’adresse d’un proxy HTTP ; écrivez-la comme http://proxy.example.com:3128, ou supprimez cette variable.',
  ),
  proxyPassword: phrase(
    'The proxy {proxy} wants a valid user and password (407). Give them in HTTPS_PROXY or HTTP_PROXY, as http://USER:PASSWORD@HOST:PORT.',
    'Le proxy {proxy} exige un identifiant et un mot de passe valides (407). Indiquez-les dans HTTPS_PROXY ou HTTP_PROXY, sous la forme http://IDENTIFIANT:MOT_DE_PASSE@HÔTE:PORT.',
  ),
  proxyUnreachable: phrase(
    'The proxy {proxy} does not answer ({reason}). Check HTTPS_PROXY and HTTP_PROXY, or add the host of {url} to NO_PROXY.',
    'Le proxy {proxy} ne répond pas ({reason}). Vérifiez HTTPS_PROXY et HTTP_PROXY, ou ajoutez l’hôte de {url} à NO_PROXY.',
  ),
  noTunnel: phrase(
    'The proxy {proxy} answered {status} when asked for {url}. Check the address, or add its host to NO_PROXY.',
    'Le proxy {proxy} a répondu {status} à la demande d’accès à {url}. Vérifiez l’adresse, ou ajoutez son hôte à NO_PROXY.',
  ),
  passwordInClear: phrase(
    'Warning: {url} is plain HTTP, so the password crosses the network unencrypted. Prefer https://.',
    'Attention : {url} est en HTTP simple, le mot de passe circule donc en clair sur le réseau. Préférez https://.',
  ),
};
