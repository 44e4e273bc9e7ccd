import { phrase, text } from '../text.ts';

/** What a list shows, and how that is kept. */
export const viewText = {
  list: text('The list', 'La liste'),
  due: text('Due', 'Reste dû'),

  period: text('Period', 'Période'),
  edgeHint: text('A day, or a month such as 2026-11.', 'Un jour, ou un mois comme 2026-11.'),
  presets: {
    'this-month': text('This month', 'Ce mois-ci'),
    'last-month': text('Last month', 'Le mois dernier'),
    'this-quarter': text('This quarter', 'Ce trimestre'),
    'last-quarter': text('Last quarter', 'Le trimestre dernier'),
    'this-year': text('This financial year', 'Cet exercice'),
    'last-year': text('Last financial year', 'L’exercice précédent'),
  },

  columns: text('Choose columns', 'Choisir les colonnes'),
  automatic: text('Back to the usual ones', 'Revenir aux colonnes habituelles'),
  noRoom: text('It does not fit. Turn another column off.', 'Elle ne tient pas. Retirez une autre colonne.'),

  views: text('Saved views', 'Vues enregistrées'),
  save: text('Save this view', 'Enregistrer cette vue'),
  forget: text('Delete a view', 'Supprimer une vue'),
  saved: phrase('Saved. V or the palette opens “{name}”.', 'Enregistrée. V ou la palette ouvre « {name} ».'),
  notKept: text(
    'The profile’s folder cannot be written, so this lasts only until you quit.',
    'Le dossier du profil est en lecture seule : ceci ne dure que jusqu’à la fermeture.',
  ),
  tooMany: phrase(
    'A list keeps at most {max} views. Delete one first.',
    'Une liste garde au plus {max} vues. Supprimez-en une.',
  ),
  longName: phrase('takes 1 to {max} characters', 'accepte de 1 à {max} caractères'),
};
