import { text } from '../text.ts';

/** What an agreement says of how it is billed. */
export const dealFieldText = {
  every: text('Every', 'Périodicité'),
  ahead: text('Billed ahead', 'À échoir'),
  milestone: text('milestone', 'jalon'),
  milestones: text('milestones', 'jalons'),
  percent: text('Percent', 'Pourcentage'),
  reachedOn: text('Reached on', 'Atteint le'),
  rateChange: text('Change of rate', 'Changement de tarif'),
  rateChanges: text('changes of rate', 'changements de tarif'),
  from: text('From', 'À partir du'),
  kind: text('Kind', 'Type'),
  kinds: {
    time: text('Time', 'Régie'),
    fixed: text('Fixed price', 'Forfait'),
    recurring: text('Recurring', 'Récurrent'),
  },
  unit: text('Unit', 'Unité'),
  frequencies: { month: text('Month', 'Mois'), quarter: text('Quarter', 'Trimestre'), year: text('Year', 'Année') },
  groupBy: text('One invoice per', 'Une facture par'),
};
