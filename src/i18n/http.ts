import { phrase, text } from './text.ts';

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
  notComptoir: phrase(
    '{url} answered {status}, but not as a Comptoir server does. Check the address, and any proxy before it.',
    '{url} a répondu {status}, mais pas comme un serveur Comptoir. Vérifiez l’adresse et l’éventuel proxy.',
  ),
  passwordInClear: phrase(
    'Warning: {url} is plain HTTP, so the password crosses the network unencrypted. Prefer https://.',
    'Attention : {url} est en HTTP simple, le mot de passe circule donc en clair sur le réseau. Préférez https://.',
  ),
};
