import { text } from '../text.ts';

export const preferenceText = {
  fitHeight: text('Fit the height', 'Remplir la hauteur'),
  fitHeightHint: text(
    'A page then has as many rows as the screen holds.',
    'Une page a alors autant de lignes que l’écran en contient.',
  ),
  preview: text('Preview', 'Aperçu'),
  previewHint: text(
    'Shows the record under the cursor, where a list has room for it.',
    'Montre la fiche sous le curseur, quand une liste en a la place.',
  ),
  mouse: text('Mouse', 'Souris'),
  mouseHint: text(
    'The wheel and clicks. Most terminals then select text with Shift held down.',
    'La molette et les clics. La plupart des terminaux sélectionnent alors le texte avec Maj.',
  ),
};
