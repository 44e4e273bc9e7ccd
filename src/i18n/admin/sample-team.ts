import { phrase, text } from '../text.ts';

export const sampleTeamText = {
  train: text('Train to Arras', 'Train pour Arras'),
  lunch: text('Lunch on site', 'Déjeuner sur site'),
  drive: text('Drive to a trade fair', 'Trajet vers un salon'),
  parking: text('Parking', 'Stationnement'),
  receipt: phrase('Fictitious receipt: {what}', 'Justificatif fictif : {what}'),
  signedCopy: phrase('Fictitious signed copy of {number}', 'Exemplaire signé fictif de {number}'),
  wrongDay: text('The workshop was half a day.', 'L’atelier a duré une demi-journée.'),
};
