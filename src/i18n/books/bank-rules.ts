import { phrase, text } from '../text.ts';

export const bankRuleText = {
  labels: {
    one: text('Bank rule', 'Règle bancaire'),
    many: text('Bank rules', 'Règles bancaires'),
    create: text('New bank rule', 'Nouvelle règle bancaire'),
    edit: text('Edit bank rule', 'Modifier la règle bancaire'),
  },
  containsHint: text('Such as URSSAF, in any case', 'Par exemple URSSAF, quelle que soit la casse'),
  taxHint: text('The VAT that such a debit includes', 'La TVA comprise dans un tel débit'),
  accountHint: text('Leave it empty for every account', 'Laissez vide pour tous les comptes'),
  makeRule: text('Make a rule for such lines', 'Créer une règle pour ces lignes'),
  onlyDebits: text('A rule books debits only.', 'Une règle ne saisit que des débits.'),
  tooShort: phrase('needs at least {min} letters or digits', 'doit compter au moins {min} lettres ou chiffres'),
  tooMany: phrase('A company has {max} bank rules at most.', 'Une société a au plus {max} règles bancaires.'),
};
