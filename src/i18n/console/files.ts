import { counted, phrase, text } from '../text.ts';

export const fileText = {
  attach: text('Attach a file', 'Joindre un fichier'),
  open: text('Open', 'Ouvrir'),
  remove: text('Remove', 'Retirer'),
  save: text('Save', 'Enregistrer'),
  which: text('Which file?', 'Quel fichier ?'),

  added: text('File added!', 'Fichier ajouté !'),
  allowed: phrase('Allowed file types are: {types}.', 'Types acceptés : {types}.'),
  editorFailed: phrase(
    '{editor} did not finish properly, so the text is unchanged. Set EDITOR to your editor.',
    '{editor} ne s’est pas terminé correctement : le texte est inchangé. Indiquez votre éditeur dans EDITOR.',
  ),
  noAttachment: text('No file is attached.', 'Aucun fichier n’est joint.'),
  notAllowed: phrase('Extension: not allowed: {extension}', 'Extension non autorisée : {extension}'),
  opened: phrase('Handed to your viewer: {path}', 'Transmis à votre visionneuse : {path}'),
  removed: text('File removed!', 'Fichier retiré !'),
  replace: counted(
    ['{name} is already there. Replace it?', '{count} files, such as {name}, are already there. Replace them?'],
    ['{name} existe déjà. Le remplacer ?', '{count} fichiers, dont {name}, existent déjà. Les remplacer ?'],
  ),
  saved: counted(
    ['Saved as {path}', '{count} files saved in {path}'],
    ['Enregistré sous {path}', '{count} fichiers enregistrés dans {path}'],
  ),
  saveIn: counted(
    ['Save {name} in the folder', 'Save {count} files, from {name}, in the folder'],
    ['Enregistrer {name} dans le dossier', 'Enregistrer {count} fichiers, dont {name}, dans le dossier'],
  ),
};
