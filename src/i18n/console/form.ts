import { text } from '../text.ts';

export const formText = {
  addLine: text('Add a line', 'Ajouter une ligne'),
  clear: text('Clear', 'Effacer'),
  earlierOrLater: text('Earlier, later', 'Avant, après'),
  editor: text('Editor', 'Éditeur'),
  lineBreak: text('Line break', 'Saut de ligne'),
  lineStart: text('Start of the line', 'Début de la ligne'),
  lineEnd: text('End of the line', 'Fin de la ligne'),
  next: text('Next', 'Suivant'),
  nextChoice: text('Change', 'Changer'),
  nextLine: text('Next line', 'Ligne suivante'),
  previous: text('Previous', 'Précédent'),
  removeLine: text('Remove the line', 'Retirer la ligne'),
  save: text('Save', 'Enregistrer'),
  toggle: text('Yes or no', 'Oui ou non'),

  lineRemoved: text('Line removed.', 'Ligne retirée.'),
  none: text('(none)', '(aucun)'),
  saved: text('Your changes are saved.', 'Vos modifications sont enregistrées.'),

  conflict: text(
    'Nothing is saved yet. Save the fields that you changed over theirs, or reload the record and lose what you typed.',
    'Rien n’est encore enregistré. Imposez les champs que vous avez modifiés, ou rechargez la fiche en perdant votre saisie.',
  ),
  keepEditing: text('Keep editing', 'Continuer la saisie'),
  saveOver: text('Save over', 'Enregistrer quand même'),
  reload: text('Reload', 'Recharger'),
};
