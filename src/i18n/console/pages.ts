import { counted, phrase, text } from '../text.ts';

/** A record's page, its links and its preview. */
export const pageText = {
  details: text('Details', 'Détail'),
  history: text('History', 'Historique'),
  nextTab: text('Next tab', 'Onglet suivant'),
  nothingRelated: text('None yet.', 'Rien pour l’instant.'),
  asList: text('Open this tab as a list', 'Ouvrir cet onglet en liste'),

  links: text('Linked records', 'Fiches liées'),
  linksBrief: text('Links', 'Liens'),
  noLinks: text(
    'It names no other record that you may open.',
    'Elle ne cite aucune autre fiche que vous puissiez ouvrir.',
  ),

  copy: text('Copy its name', 'Copier son nom'),
  copyValue: text('Copy a value', 'Copier une valeur'),
  copied: phrase('Sent to the clipboard: {words}', 'Envoyé au presse-papiers : {words}'),

  to: phrase('To {recipient}', 'À {recipient}'),
  others: counted(['and {count} more', 'and {count} more'], ['et {count} autre', 'et {count} autres']),
};
