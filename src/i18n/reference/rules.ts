import { phrase, text } from '../text.ts';

/** Why the server refuses a change to currencies, taxes, categories and accounts. */
export const referenceText = {
  balanceFixed: phrase(
    '“{name}” has transactions, so its balance and its currency can no longer be set.',
    '« {name} » a des mouvements : son solde et sa devise ne peuvent plus être saisis.',
  ),
  categoryTypeFixed: phrase(
    '“{name}” is in use, so its type cannot change. Create another category.',
    '« {name} » est utilisée : son type ne peut plus changer. Créez une autre catégorie.',
  ),
  currencyFixed: phrase(
    'Amounts are stored in {code}, so its code and precision cannot change.',
    'Des montants sont enregistrés en {code} : son code et ses décimales ne peuvent plus changer.',
  ),
  defaultCurrencyInUse: text(
    'The default currency can change only while there is no invoice and no transaction.',
    'La devise par défaut ne peut changer que tant qu’il n’y a ni facture ni mouvement.',
  ),
  defaultRate: text('is 1 for the default currency', 'vaut 1 pour la devise par défaut'),
  defaultStaysEnabled: text('the default one cannot be disabled', 'l’élément par défaut ne peut pas être désactivé'),
  deleteDefault: phrase(
    '“{name}” is the default. Make another one the default first.',
    '« {name} » est le choix par défaut. Désignez-en d’abord un autre.',
  ),
  exemptHasNoRate: phrase(
    '{category} charges no VAT, so its rate must be 0',
    '{category} ne porte pas de TVA : son taux doit être 0',
  ),
  needsDefault: text('make another one the default instead', 'désignez plutôt un autre choix par défaut'),
  sameCurrency: text(
    'must equal the amount, as the account has the same currency',
    'doit être égal au montant, le compte étant dans la même devise',
  ),
  sameSeparators: text('must differ from the decimal mark', 'doit différer du séparateur décimal'),
  statementCurrencyFixed: phrase(
    '“{name}” has imported statement lines, so its currency cannot change. Delete them, or create another account.',
    '« {name} » a des lignes de relevé : sa devise ne peut plus changer. Supprimez-les, ou créez un autre compte.',
  ),
  notTaxId: phrase(
    'There is no tax “{key}”. To name one by its rate, write {key}%.',
    'Introuvable : taux de TVA « {key} ». Pour le désigner par son taux, écrivez {key}%.',
  ),
  farFromRate: phrase(
    '{booked} in the bank stands for {amount}, which is {worth} at today’s rate. Check both amounts, and the rate.',
    '{booked} en banque correspondent à {amount}, soit {worth} au cours du jour. Vérifiez les deux montants et le cours.',
  ),
  reconverted: phrase(
    'With the new amount, the account is moved by {amount}. Correct that figure if the bank booked another.',
    'Avec le nouveau montant, le compte est mouvementé de {amount}. Corrigez ce chiffre si la banque en a passé un autre.',
  ),
  yearRolled: phrase(
    'The financial year rolls forward by itself, so it now runs from {start} to {end}. Reports take any other period.',
    'L’exercice avance de lui-même : il court désormais du {start} au {end}. Les rapports acceptent toute autre période.',
  ),
  sameSign: text('must have the sign of the amount', 'doit être du même signe que le montant'),
  otherCustomer: phrase('“{name}” belongs to another customer', '« {name} » appartient à un autre client'),
};
