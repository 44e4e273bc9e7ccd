import { type Text, text } from '../text.ts';

const tryLater = text(
  'There was some error, please try again later!',
  'Une erreur est survenue, réessayez plus tard !',
);

export const headlineText = {
  badCredentials: text('Your credentials are not valid!', 'Vos identifiants ne sont pas valides !'),
};

export const byStatus: Readonly<Record<number, Text>> = {
  304: text('Data is not updated!', 'Les données n’ont pas été mises à jour !'),
  400: text(
    'There was an error, please re-check form values!',
    'Une erreur est survenue, vérifiez les valeurs saisies !',
  ),
  403: text('You are not allowed to perform this action!', 'Vous n’êtes pas autorisé à effectuer cette action !'),
  404: text('The server cannot find the requested resource!', 'Le serveur ne trouve pas l’élément demandé !'),
  405: tryLater,
  407: text('The proxy refused the request!', 'Le proxy a refusé la requête !'),
  409: text(
    'There are some duplicate entries in the form. Please re-check your form!',
    'Le formulaire contient des doublons. Vérifiez votre saisie !',
  ),
  413: text('This is too large to be accepted!', 'L’envoi est trop volumineux !'),
  422: text('This cannot be done in the record’s current state!', 'L’état de cet élément ne permet pas cette action !'),
  429: text('Too many attempts, please wait and try again!', 'Trop de tentatives, patientez avant de réessayer !'),
  500: tryLater,
  502: text('Got an invalid response!', 'La réponse reçue n’est pas valide !'),
  503: text(
    'The service is unavailable, please try again shortly!',
    'Le service est indisponible, réessayez dans un instant !',
  ),
  504: text(
    'Gateway timeout. The server could not get a response!',
    'Délai dépassé : le serveur n’a pas obtenu de réponse !',
  ),
};

const linkFails = text('This link does not work!', 'Ce lien ne fonctionne pas !');
const detailsMissing = text('Some details must be filled in first!', 'Des informations restent à renseigner !');

export const byCode: Readonly<Record<string, Text>> = {
  'link-invalid': linkFails,
  'link-used': linkFails,
  'link-expired': linkFails,
  'no-siren': detailsMissing,
  'e-invoice-incomplete': detailsMissing,
  'mail-not-set-up': text('Mail cannot be sent yet!', 'L’envoi d’e-mails n’est pas encore possible !'),
  'mail-unconfirmed': text('The mail may have been delivered!', 'L’e-mail a peut-être été remis !'),
  'mail-on-its-way': text('The mail is still being delivered!', 'L’e-mail est encore en cours d’envoi !'),
  'mail-failed': text('The mail could not be delivered!', 'L’e-mail n’a pas pu être envoyé !'),
  'changed-meanwhile': text('Someone changed this record in the meantime!', 'Cet élément a été modifié entre-temps !'),
  unreachable: text('The server cannot be reached!', 'Le serveur est injoignable !'),
  'not-signed-in': text('You are not signed in!', 'Vous n’êtes pas connecté !'),
};

/** The headline of a failure; the problem's own detail goes under it. */
export function catalogueText(status: number, code: string): Text {
  return byCode[code] ?? byStatus[status] ?? (status >= 500 ? tryLater : headlineText.badCredentials);
}
