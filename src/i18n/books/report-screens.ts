import { text } from '../text.ts';

export const reportScreenText = {
  records: text('Records', 'Détail'),
  noRecords: text('This figure has no list of its own.', 'Ce montant n’a pas de liste propre.'),
  nothing: text(
    'Nothing to report here. Press p to choose other dates.',
    'Rien à signaler ici. Appuyez sur p pour choisir d’autres dates.',
  ),
  nextColumn: text('Next column', 'Colonne suivante'),
  previousColumn: text('Previous column', 'Colonne précédente'),
  nextView: text('Next view', 'Vue suivante'),
  previousView: text('Previous view', 'Vue précédente'),
  export: text('Export', 'Exporter'),

  period: text('Period', 'Période'),
  show: text('Show', 'Afficher'),
  earlier: text('Earlier', 'Avant'),
  later: text('Later', 'Après'),
  financialYear: text('This financial year', 'Exercice en cours'),
  lastFinancialYear: text('Last financial year', 'Exercice précédent'),
  twelveMonths: text('Last 12 months', '12 derniers mois'),
  thisQuarter: text('This quarter', 'Ce trimestre'),
  lastQuarter: text('Last quarter', 'Trimestre précédent'),
  thisMonth: text('This month', 'Ce mois-ci'),
  lastMonth: text('Last month', 'Mois précédent'),
  otherDates: text('Other dates…', 'Autres dates…'),
};
