import { counted, phrase, text } from '../text.ts';

export const listText = {
  all: text('All', 'Tout'),
  apply: text('Apply', 'Appliquer'),
  clear: text('Clear', 'Effacer'),
  delete: text('Delete', 'Supprimer'),
  details: text('All columns', 'Toutes les colonnes'),
  duplicate: text('Duplicate', 'Dupliquer'),
  edit: text('Edit', 'Modifier'),
  filter: text('Filter', 'Filtrer'),
  mark: text('Mark', 'Cocher'),
  markPage: text('Mark the whole page', 'Cocher toute la page'),
  new: text('New', 'Créer'),
  pageSize: text('Page size', 'Lignes par page'),
  search: text('Search', 'Chercher'),
  sort: text('Sort', 'Trier'),
  sortBy: text('Sort by', 'Trier par'),
  status: text('Status', 'Statut'),

  from: text('From', 'Du'),
  to: text('To', 'Au'),
  min: text('At least', 'Au moins'),
  max: text('At most', 'Au plus'),
  total: text('Total', 'Total'),
  showing: phrase('Showing {from} to {to} of {total} entries', 'Lignes {from} à {to} sur {total}'),
  entries: counted(['{count} entry', '{count} entries'], ['{count} ligne', '{count} lignes']),
  marked: counted(['{count} marked', '{count} marked'], ['{count} ligne cochée', '{count} lignes cochées']),
  records: counted(['{count} record', '{count} records'], ['{count} élément', '{count} éléments']),

  empty: phrase('Nothing here yet. Press n: {create}.', 'Rien pour l’instant. Appuyez sur n : {create}.'),
  noMatch: text(
    'No rows found! Esc clears the search and the filters.',
    'Aucune ligne ! Échap efface la recherche et les filtres.',
  ),
  noneWithStatus: text('No rows found! Tab shows the next status.', 'Aucune ligne ! Tab passe au statut suivant.'),

  confirmDelete: text('Are you sure to delete?', 'Voulez-vous vraiment supprimer ?'),
  yesDelete: text('Yes, delete it!', 'Oui, supprimer !'),
  deleted: counted(
    ['Deleted!', '{count} records deleted!'],
    ['Suppression effectuée !', '{count} éléments supprimés !'],
  ),
  nothingChanged: text('Nothing changed', 'Aucun changement'),
  oneAtATime: text(
    'This is done one record at a time. Esc clears the marks.',
    'Cette action se fait ligne par ligne. Échap décoche tout.',
  ),
  partlyDone: phrase('Done for {done} of {total}', 'Effectué pour {done} sur {total}'),
  openRecord: phrase('Open {name}', 'Ouvrir {name}'),
  stay: text('Stay here', 'Rester ici'),
};
