import { phrase, text } from '../text.ts';

export const planText = {
  labels: {
    one: text('Planned item', 'Prévision'),
    many: text('Planned items', 'Prévisions'),
    create: text('New planned item', 'Nouvelle prévision'),
    edit: text('Edit planned item', 'Modifier la prévision'),
  },
  frequencies: { once: text('Once', 'Une fois'), week: text('Week', 'Semaine') },
  day: text('Day', 'Jour'),
  next: text('Next', 'Prochaine'),
  amountHint: text('VAT included, and below 0 for money out', 'TTC, et négatif pour une sortie'),
  dayHint: text('Of the month; 31 for its last', 'Du mois ; 31 pour le dernier'),
  startHint: text('Its first day or, for once, its only one', 'Son premier jour ou, pour une fois, le seul'),
  categoryHint: text('Its bills and payments then take its place', 'Ses factures et paiements la remplacent alors'),
  taxHint: text('The VAT that the amount includes', 'La TVA comprise dans le montant'),
  empty: text(
    'Nothing is planned. Press n to add salaries, rent or a loan to the forecast.',
    'Aucune prévision. Appuyez sur n pour ajouter salaires, loyer ou emprunt au prévisionnel.',
  ),
  neverOccurs: text(
    'It has no day to come: check its start, end and day.',
    'Elle n’a aucune échéance à venir : vérifiez son début, sa fin et son jour.',
  ),
  alreadyBooked: phrase(
    'A bill or a payment already stands for that of {day}. If it was for the one before, start the item earlier: “comptoir plan update {id} --start DAY”.',
    'Une facture ou un paiement tient déjà lieu de l’échéance du {day}. S’il réglait la précédente, avancez le début : « comptoir plan update {id} --start JOUR ».',
  ),
  notZero: text(
    'must be below 0 for money out, or above for money in',
    'doit être négatif pour une sortie, positif pour une entrée',
  ),
  isCost: phrase(
    'must be below 0, since “{name}” is a category of costs',
    'doit être négatif, car « {name} » est une catégorie de dépenses',
  ),
  isIncome: phrase(
    'must be above 0, since “{name}” is a category of income',
    'doit être positif, car « {name} » est une catégorie de recettes',
  ),
  noDay: text(
    'is for what comes every month, quarter or year. Give the first date as its start',
    'ne vaut que pour un mois, un trimestre ou une année. Indiquez la première date en début',
  ),
  tooMany: phrase('A company has {max} planned items at most.', 'Une société a au plus {max} prévisions.'),
};
