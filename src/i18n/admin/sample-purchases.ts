import { text } from '../text.ts';

export const samplePurchaseText = {
  hosting: text('Hosting', 'Hébergement'),
  outage: text('Outage of one day', 'Panne d’une journée'),
  backups: text('Off-site backups', 'Sauvegardes externalisées'),
  room: text('Training room', 'Salle de formation'),
};
