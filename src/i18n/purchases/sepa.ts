import { phrase, text } from '../text.ts';

/** Why a SEPA file cannot be written. */
export const sepaFileText = {
  noLatinName: phrase(
    'A SEPA file takes Latin letters only, and “{name}” has none. Enter the name as its bank spells it.',
    'Un fichier SEPA n’accepte que l’alphabet latin, dont « {name} » n’a aucune lettre. Saisissez le nom tel que sa banque l’écrit.',
  ),
  badIban: phrase('The IBAN of {name} {fault}.', 'L’IBAN de {name} {fault}.'),
  badBic: phrase('The BIC of {name} {fault}.', 'Le BIC de {name} {fault}.'),
  badAmount: phrase(
    'The transfer to {name} must be between €0.01 and €999,999,999.99.',
    'Le virement à {name} doit être compris entre 0,01 € et 999 999 999,99 €.',
  ),
  noTransfer: text('A SEPA file needs at least one transfer.', 'Un fichier SEPA demande au moins un virement.'),
  noId: phrase(
    '“{id}” cannot identify a SEPA file: it has no Latin letter or digit.',
    '« {id} » ne peut pas identifier un fichier SEPA : il n’a ni lettre latine ni chiffre.',
  ),
};
