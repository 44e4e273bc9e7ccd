import { counted, phrase, text } from '../text.ts';

export const languageText = {
  labels: {
    one: text('Language', 'Langue'),
    many: text('Languages', 'Langues'),
    create: text('New language', 'Nouvelle langue'),
    edit: text('Edit language', 'Modifier la langue'),
  },
  code: text('Code', 'Code'),
  codeHint: text('Letters only, such as de or es', 'Des lettres seulement, par exemple de ou es'),
  icon: text('Icon', 'Icône'),
  isDefaultHint: text('New users start in it', 'Les nouveaux utilisateurs commencent dans cette langue'),
  labelCount: text('Labels', 'Libellés'),
  builtIn: text('Built in', 'Intégrés'),

  exportLabels: text('Save labels', 'Exporter les libellés'),
  importLabels: text('Load labels', 'Importer les libellés'),
  exportSummary: text('Print the file to translate', 'Afficher le fichier à traduire'),
  aboutExport: text(
    'Each key is an English wording: write its translation as the value. In a file made with --keys, write it as the “label”. Keep what is in braces as it is. What is left blank shows in English.',
    'Chaque clé est un libellé anglais : écrivez sa traduction comme valeur. Dans un fichier créé avec --keys, écrivez-la dans « label ». Ne touchez pas à ce qui est entre accolades. Ce qui reste vide s’affiche en anglais.',
  ),
  keysHelp: text(
    'List each text under its own key, so that two with the same English can differ',
    'Lister chaque texte sous sa propre clé, pour distinguer ceux qui ont le même anglais',
  ),
  importSummary: text(
    'Give a language the labels of a translated file',
    'Donner à une langue les libellés d’un fichier traduit',
  ),
  useSummary: text('Make it my language', 'En faire ma langue'),
  inUse: phrase('Your language is now {name}.', 'Votre langue est désormais : {name}.'),
  imported: phrase(
    '{translated} of {total} labels are translated. Any others show in English.',
    'Libellés traduits : {translated} sur {total}. Les autres s’affichent en anglais.',
  ),
  unknownLabels: counted(
    [
      'One key is no English wording of this version, and was left out.',
      '{count} keys are no English wording of this version, and were left out.',
    ],
    [
      'Une clé ne correspond à aucun libellé anglais de cette version : elle est ignorée.',
      '{count} clés ne correspondent à aucun libellé anglais de cette version : elles sont ignorées.',
    ],
  ),
  notJson: phrase('{path} is not valid JSON: {reason}', '{path} n’est pas du JSON valide : {reason}'),
  notLabels: phrase(
    '{path} must pair each English wording with its translation. Start from “comptoir language export-labels”.',
    '{path} doit associer chaque libellé anglais à sa traduction. Partez de « comptoir language export-labels ».',
  ),
  noLabels: phrase(
    '{path} translates no label, so nothing was changed. Start from “comptoir language export-labels”.',
    '{path} ne traduit aucun libellé : rien n’a été modifié. Partez de « comptoir language export-labels ».',
  ),
};
