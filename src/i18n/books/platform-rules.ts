import { counted, phrase, text } from '../text.ts';

export const exchangeFileText = {
  wouldRefuse: phrase(
    'The French rules for e-invoices would refuse {number}:\n{reasons}',
    'Les règles françaises de la facture électronique refuseraient {number} :\n{reasons}',
  ),
  sellerAbroad: text(
    'Only a French company with a SIREN can use a platform.',
    'Seule une société française dotée d’un SIREN peut utiliser une plateforme.',
  ),
  number: phrase(
    'The number “{number}” may only have 35 letters, digits and + - _ /.',
    'Le numéro « {number} » est limité à 35 lettres, chiffres et + - _ /.',
  ),
  year: phrase('{day} is not between 2000 and 2099.', 'Le {day} n’est pas entre 2000 et 2099.'),
  dueBeforeDate: text('It falls due before its date.', 'Son échéance précède sa date.'),
  quantity: phrase(
    'The quantity of “{name}” ({quantity}) has more than four decimals.',
    'La quantité de « {name} » ({quantity}) a plus de quatre décimales.',
  ),
  rate: phrase('{rate}% is not a French VAT rate.', '{rate} % n’est pas un taux de TVA français.'),
  vatInEuros: text(
    'Its VAT must also be given in euros, so the default currency must be the euro.',
    'Sa TVA doit aussi figurer en euros : la devise par défaut doit être l’euro.',
  ),
  address: phrase(
    'The address “{address}” does not start with the customer’s SIREN, {siren}: set another with “comptoir customer update --e-address”.',
    'L’adresse « {address} » ne commence pas par le SIREN du client, {siren} : changez-la avec « comptoir customer update --e-address ».',
  ),
  notStatus: text('The file is not a status message (CDAR).', 'Le fichier n’est pas un message de statut (CDAR).'),
  statusIncomplete: text(
    'The status message lacks its code, or the invoice’s number.',
    'Il manque au message de statut son code, ou le numéro de la facture.',
  ),
  severalStatuses: text(
    'The status message is about several documents, and only one is read.',
    'Le message de statut porte sur plusieurs documents, alors qu’un seul est lu.',
  ),
};

export const platformRuleText = {
  notConnected: text(
    'No platform is connected. An admin can run “comptoir platform connect”.',
    'Aucune plateforme n’est connectée. Un administrateur peut lancer « comptoir platform connect ».',
  ),
  notUrl: text(
    'must be an https:// address with no password, “?” or “#” in it',
    'doit être une adresse https:// sans mot de passe, « ? » ni « # »',
  ),
  privateIsReserved: text(
    'Only a superadmin may name an address on this machine or its network.',
    'Seul un superadministrateur peut indiquer une adresse de cette machine ou de son réseau.',
  ),
  secretAgain: text(
    'is needed again, as it does not follow a changed address or client id',
    'est à ressaisir, car il ne suit pas un changement d’adresse ou d’identifiant',
  ),
  headersDropped: text(
    'The saved headers do not follow a changed address: give them again.',
    'Les en-têtes enregistrés ne suivent pas un changement d’adresse : indiquez-les de nouveau.',
  ),
  notHeader: text(
    'must read “Name: value”, in plain ASCII, with “;” before the next name',
    'doit s’écrire « Nom: valeur », en ASCII simple, avec « ; » avant le nom suivant',
  ),
  ownHeader: phrase('cannot set “{name}”, which Comptoir sets', 'ne peut fixer « {name} », que Comptoir renseigne'),
  tooManyHeaders: phrase('may have at most {max} headers', 'admet au plus {max} en-têtes'),
  sample: text(
    'The sample company’s platform is fictitious, so nothing is contacted.',
    'La plateforme de la société d’exemple est fictive : rien n’est contacté.',
  ),
  imported: phrase(
    '{number} was issued by an earlier tool, so it is not transmitted from here.',
    '{number} vient d’un outil antérieur : ce document n’est pas transmis d’ici.',
  ),
  already: phrase('{number} is already transmitted ({status}).', '{number} : déjà transmise ({status}).'),
  creditOfRefused: phrase(
    '{invoice} was refused, or never reached its customer, so its credit note {number} stays in your books and is not transmitted.',
    '{invoice} a été refusée, ou n’est jamais parvenue à son client : son avoir {number} reste dans vos comptes, sans être transmis.',
  ),
  underWay: phrase(
    '{number} is queued for the platform. “comptoir platform list” shows where it stands.',
    '{number} attend son envoi à la plateforme. « comptoir platform list » en donne l’état.',
  ),
  stillQueued: phrase(
    '{number} is queued, and will be tried again: {reason}',
    '{number} reste en attente, pour un nouvel essai : {reason}',
  ),
  failed: phrase('{number}: {reason}', '{number} : {reason}'),
  mailedAbroad: phrase(
    'A platform does not deliver abroad, so {number} is also mailed.',
    'Une plateforme ne distribue pas à l’étranger : {number} part aussi par e-mail.',
  ),
  notMailedAbroad: phrase(
    'A platform does not deliver abroad, and {number} could not be mailed: {reason}',
    'Une plateforme ne distribue pas à l’étranger, et {number} n’a pu partir par e-mail : {reason}',
  ),
  notInDirectory: phrase(
    'The directory has no active address for the SIREN {siren}.',
    'L’annuaire n’a aucune adresse active pour le SIREN {siren}.',
  ),
  directoryLacks: phrase(
    'The directory answered 404 for the SIREN {siren}: it does not know that company, or its own address is wrong.',
    'L’annuaire a répondu 404 pour le SIREN {siren} : il ne connaît pas cette société, ou son adresse est fausse.',
  ),
  checkCredentials: text(
    'Check the client id, the secret and the headers.',
    'Vérifiez l’identifiant, le secret et les en-têtes.',
  ),
  thenRetry: phrase(
    'Once the cause is mended, run “comptoir platform retry {id}”.',
    'Une fois la cause corrigée, lancez « comptoir platform retry {id} ».',
  ),
  otherAddresses: phrase(
    'The directory has no active address {address}. It has {addresses}: set one with “comptoir customer update --e-address”.',
    'L’annuaire n’a pas d’adresse active {address}. Il connaît {addresses} : choisissez avec « comptoir customer update --e-address ».',
  ),
  answered: phrase('{host} answered {status}.', '{host} a répondu {status}.'),
  answeredWith: phrase('{host} answered {status}: “{said}”.', '{host} a répondu {status} : « {said} ».'),
  connection: {
    privateHost: phrase(
      '{host} is on a private network, which only a superadmin can name.',
      '{host} est sur un réseau privé, que seul un superadministrateur peut indiquer.',
    ),
    tooLarge: phrase('The answer of {host} is too large.', 'La réponse de {host} est trop volumineuse.'),
    unreachable: phrase('The connection to {host} failed ({code}).', 'La connexion à {host} a échoué ({code}).'),
  },
  noSignIn: phrase(
    'Signing in to the platform failed: {reason}.',
    'L’identification auprès de la plateforme a échoué : {reason}.',
  ),
  silent: phrase('{host} did not answer in time.', '{host} n’a pas répondu à temps.'),
  garbled: phrase(
    'The answer of {host} is not that of the standard API. Check its address.',
    'La réponse de {host} n’est pas celle de l’API standard. Vérifiez son adresse.',
  ),
  noReason: text('The platform gave no reason.', 'La plateforme n’a pas donné de motif.'),
  noFile: text(
    'The platform has no file for it. Some only give one once conversion is turned on in your account.',
    'La plateforme n’en fournit aucun fichier. Certaines n’en donnent qu’une fois la conversion activée sur votre compte.',
  ),
  crowded: text(
    'The platform has more flows than it lets be listed, so some may be unread. Ask it for paging by cursor.',
    'La plateforme a plus de flux qu’elle n’en laisse lister : certains peuvent manquer. Demandez-lui la pagination par curseur.',
  ),
  unreadableFlows: counted(
    ['The platform listed a flow with no id or date.', 'The platform listed {count} flows with no id or date.'],
    [
      'La plateforme a listé un flux sans identifiant ou date.',
      'La plateforme a listé {count} flux sans identifiant ou date.',
    ],
  ),
  selfBilled: text(
    'A customer wrote this invoice in your name. Export it, and enter it by hand.',
    'Un client a établi cette facture en votre nom. Exportez-la, puis saisissez-la.',
  ),
  notOurs: text('It is about a document that is not here.', 'Il porte sur un document qui n’est pas ici.'),
  knownBill: text('This bill was already here.', 'Cette facture était déjà là.'),
  cancelledBy: phrase('Cancelled by {username}.', 'Annulé par {username}.'),
  notFailed: text(
    'Only an exchange that failed or waits can be tried again.',
    'Seul un échange en échec ou en attente se relance.',
  ),
  tooLate: text(
    'The platform has it, or may have it, so it cannot be cancelled.',
    'La plateforme l’a reçu, ou a pu le recevoir : il ne peut être annulé.',
  ),
  nothingKept: text('No file was exchanged yet.', 'Aucun fichier n’a encore été échangé.'),
  billEnded: phrase(
    '{number} was refused or rejected through the platform, so its supplier must cancel it. Wait for a new one.',
    '{number} a été refusée ou rejetée sur la plateforme : son fournisseur doit l’annuler. Attendez-en une nouvelle.',
  ),
  refusalIsFinal: phrase(
    'The supplier is told through the platform, with the code {code}, and must then cancel this bill.',
    'Le fournisseur en est informé par la plateforme, avec le code {code}, et devra annuler cette facture.',
  ),
};

export const refusalText = {
  NON_CONFORME: text('Does not comply', 'Non conforme'),
  MONTANTTOTAL_ERR: text('Wrong total', 'Montant total erroné'),
  CALCUL_ERR: text('Miscalculated', 'Erreur de calcul'),
  TX_TVA_ERR: text('Wrong VAT rate', 'Taux de TVA erroné'),
  DOUBLON: text('Received twice', 'Facture en doublon'),
  DOUBLE_FACT: text('Already billed', 'Double facturation'),
  DEST_ERR: text('Wrong recipient', 'Erreur de destinataire'),
  TRANSAC_INC: text('Unknown transaction', 'Transaction inconnue'),
  EMMET_INC: text('Unknown sender', 'Émetteur inconnu'),
  CONTRAT_TERM: text('Contract ended', 'Contrat terminé'),
  CMD_ERR: text('Wrong or missing order number', 'N° de commande faux ou absent'),
  ADR_ERR: text('Wrong e-invoice address', 'Adresse électronique erronée'),
  REF_CT_ABSENT: text('Missing contract reference', 'Référence contractuelle absente'),
};
