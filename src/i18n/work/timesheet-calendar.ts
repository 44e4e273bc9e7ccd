import { counted, phrase, text } from '../text.ts';

export const calendarText = {
  days: counted(['{days} day', '{days} days'], ['{days} jour', '{days} jours']),
  position: phrase('({position} of {total})', '({position} sur {total})'),
  legend: text('· weekend  ◦ holiday', '· week-end  ◦ férié'),
  fullLegend: text('· weekend  ◦ holiday  + other service', '· week-end  ◦ férié  + autre prestation'),

  absent: text('~ absent', '~ absent'),
  clearDay: text('Clear the day', 'Vider le jour'),
  clearService: text('Clear all', 'Tout vider'),
  cycle: text('1 → ½ → 0', '1 → ½ → 0'),
  toggle: text('1 → 0', '1 → 0'),
  onlyDaysFill: text(
    'Only a service in days fills the working days. Type the figure on each date.',
    'Seule une prestation en jours remplit les jours ouvrés. Saisissez le nombre à chaque date.',
  ),
  typeCount: text('Type, as in 2.5', 'Saisir, comme 2,5'),
  fill: text('Fill working days', 'Remplir les jours ouvrés'),
  firstDay: text('First day', 'Premier jour'),
  lastDay: text('Last day', 'Dernier jour'),
  nextDay: text('Next day', 'Jour suivant'),
  nextService: text('Next service', 'Prestation suivante'),
  nextWeek: text('Next week', 'Semaine suivante'),
  previousDay: text('Previous day', 'Jour précédent'),
  previousService: text('Previous service', 'Prestation précédente'),
  previousWeek: text('Previous week', 'Semaine précédente'),
  type: text('Type, as in 0.25', 'Saisir, comme 0,25'),

  alreadyInvoiced: text(
    'The days of this service are invoiced, and so cannot change.',
    'Les jours de cette prestation sont facturés : ils ne sont plus modifiables.',
  ),
  daysOff: counted(
    [
      '{count} day is left out, as that month has no such working day.',
      '{count} days are left out, as that month has no such working days.',
    ],
    [
      '{count} jour est retiré : ce mois n’a pas de jour ouvré équivalent.',
      '{count} jours sont retirés : ce mois n’a pas de jours ouvrés équivalents.',
    ],
  ),
  chooseFirst: text(
    'Choose the customer and the month, and the calendar appears here.',
    'Choisissez le client et le mois : le calendrier s’affichera ici.',
  ),
  noService: text(
    'No service of this customer is open to this consultant (you, if empty) that month. Choose the consultant, or check the agreement’s dates.',
    'Aucune prestation de ce client n’est ouverte à ce consultant (vous, à défaut) ce mois-là. Choisissez le consultant, ou vérifiez les dates du contrat.',
  ),
};
