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
  groupBy: text('One invoice per', 'Une facture par'),
};
