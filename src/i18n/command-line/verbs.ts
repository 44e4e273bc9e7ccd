import { counted, phrase, text } from '../text.ts';

/** The verbs that every noun has. */
export const verbText = {
  create: text('Create one', 'Créer'),
  delete: text('Delete, after asking', 'Supprimer, après confirmation'),
  duplicate: text('Make a copy, with any fields changed', 'Dupliquer, en modifiant des champs au besoin'),
  list: text('List, search and sort', 'Lister, chercher et trier'),
  update: text('Change some fields', 'Modifier des champs'),
  view: text('Show in full', 'Afficher en détail'),

  allHelp: text('Every row, in place of one page', 'Toutes les lignes, au lieu d’une page'),
  csvHelp: text('Print CSV, with a header', 'Afficher en CSV, avec un en-tête'),
  dataHelp: text(
    'The API’s JSON body, or - for stdin. Flags override it',
    'Le corps JSON de l’API, ou - pour l’entrée standard. Les options l’emportent',
  ),
  detachHelp: text('Remove an attachment, by file name or id', 'Retirer une pièce jointe, par nom de fichier ou id'),
  exportAllHelp: text('Export every record', 'Tout exporter'),
  fromHelp: text('From this day or month', 'À partir de ce jour ou de ce mois'),
  idempotencyHelp: text(
    'A repeat with the same key writes nothing more',
    'Une répétition avec la même clé n’écrit rien de plus',
  ),
  jsonHelp: text('Print the API’s answer', 'Afficher la réponse de l’API'),
  linesHelp: phrase(
    '{help}, one per flag, as key=value;key=value. Keys: {keys}',
    '{help}, une par option, sous la forme clé=valeur;clé=valeur. Clés : {keys}',
  ),
  maxHelp: text('Up to this amount', 'Jusqu’à ce montant'),
  minHelp: text('From this amount', 'À partir de ce montant'),
  monthHelp: phrase('{help}: 2026-11, this or last', '{help} : 2026-11, this (ce mois) ou last (le précédent)'),
  outHelp: text('The folder to write to; by default, this one', 'Le dossier de destination ; par défaut, celui-ci'),
  pageHelp: text('The page to show, from 1', 'La page à afficher, à partir de 1'),
  pathsJsonHelp: text('Print the paths as JSON', 'Afficher les chemins en JSON'),
  queryHelp: text('Search for these words', 'Chercher ces mots'),
  removeLineHelp: text('Remove a line, by name or id', 'Retirer une ligne, par nom ou id'),
  sizeHelp: text('Rows per page, up to 1000', 'Lignes par page, jusqu’à 1000'),
  sortHelp: text('Sort by a column, or by COLUMN:desc', 'Trier selon une colonne, ou selon COLONNE:desc'),
  statusHelp: text('Status', 'Statut'),
  toHelp: text('Up to this day or month, included', 'Jusqu’à ce jour ou ce mois, inclus'),
  xlsxHelp: text('Write a spreadsheet', 'Écrire un classeur'),

  aboutDefaults: text(
    'A field with one obvious value gets it: the next number, today, the default currency, the only candidate. A pipe gets the new id.',
    'Un champ dont la valeur va de soi la reçoit : le numéro suivant, la date du jour, la devise par défaut, le seul choix possible. Un tube reçoit le nouvel id.',
  ),
  aboutExport: text(
    'Name records, or select them with the list’s filters. Each file is named by its number, and its path is printed.',
    'Désignez des éléments, ou sélectionnez-les avec les filtres de la liste. Chaque fichier porte son numéro, et son chemin est affiché.',
  ),
  aboutIds: text(
    'ID is an id, a number or a unique name. Give several, or - to read them from stdin.',
    'ID est un id, un numéro ou un nom unique. Donnez-en plusieurs, ou - pour les lire sur l’entrée standard.',
  ),
  aboutMergedLines: phrase(
    'A --{flag} with id=N changes that line, and one without adds a line.',
    'Un --{flag} avec id=N modifie cette ligne ; sans id, il en ajoute une.',
  ),
  aboutReplacedLines: phrase(
    'The --{flag} flags replace all the stored lines.',
    'Les options --{flag} remplacent toutes les lignes enregistrées.',
  ),
  aboutUpdate: text(
    'Fields that are left out keep their value, and an empty value clears a field.',
    'Les champs omis gardent leur valeur, et une valeur vide efface un champ.',
  ),
  aboutView: text(
    'A pipe gets the record’s row of the list; --json has everything.',
    'Un tube reçoit la ligne de la liste ; --json donne tout.',
  ),
  pipedColumns: phrase('Columns of a pipe or a file: {keys}.', 'Colonnes d’un tube ou d’un fichier : {keys}.'),

  ambiguousPart: phrase(
    '“{typed}” could be {candidates}; give its id',
    '« {typed} » peut désigner {candidates} ; indiquez son id',
  ),
  noSuchPart: phrase(
    'This record has no “{typed}”. It has: {candidates}.',
    'Cet élément ne contient pas « {typed} ». Il contient : {candidates}.',
  ),
  nothingSelected: text(
    'Name what to export: ids, a filter, or --all.',
    'Indiquez quoi exporter : des ids, un filtre, ou --all.',
  ),
  nothingToChange: text('Give at least one field to change.', 'Indiquez au moins un champ à modifier.'),
  notJson: phrase('is not valid JSON ({reason})', 'n’est pas du JSON valide ({reason})'),
  notJsonObject: text('must hold one JSON object', 'doit contenir un objet JSON'),
  notPair: phrase(
    '“{part}” is not key=value; write \\; for a semicolon in a value',
    '« {part} » n’est pas de la forme clé=valeur ; écrivez \\; pour un point-virgule dans une valeur',
  ),
  unknownKey: phrase('“{key}” is not one of {keys}', '« {key} » ne fait pas partie de {keys}'),

  batchFailed: counted(
    ['{done} of {total} done; {count} failed.', '{done} of {total} done; {count} failed.'],
    ['Traités : {done} sur {total} ; {count} échec.', 'Traités : {done} sur {total} ; {count} échecs.'],
  ),
  confirmAction: phrase('{action}: {records}?', '{action} : {records} ?'),
  confirmDelete: phrase('Delete {records}?', 'Supprimer {records} ?'),
  created: text('Created:', 'Création :'),
  deleted: phrase('Deleted: {label} {id}', 'Suppression : {label} {id}'),
  entries: counted(['{count} entry', '{count} entries'], ['{count} élément', '{count} éléments']),
  nextPage: phrase('Add --page {page} for more, or --all.', 'Ajoutez --page {page} pour la suite, ou --all.'),
  nothingFound: text('Nothing found.', 'Aucun résultat.'),
  pastLastPage: phrase('The last page is {pages}.', 'La dernière page est la {pages}.'),
  showing: phrase('Showing {first} to {last} of {total} entries', 'Éléments {first} à {last} sur {total}'),
  updated: text('Updated:', 'Modification :'),
  withTotal: phrase('{extent} · Total {amounts}', '{extent} · Total {amounts}'),
};
