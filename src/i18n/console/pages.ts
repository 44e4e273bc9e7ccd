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

  billsAll: text(
    'It drafts all that is left of the agreement, with milestones and periods that are not due yet. Month end bills only what is due.',
    'Le brouillon reprend tout le reste du contrat, jalons et périodes à venir compris. La clôture mensuelle ne facture que ce qui est dû.',
  ),
  notShown: text('It is saved, but is not among the rows shown.', 'C’est enregistré, mais hors des lignes affichées.'),
  hasLeft: phrase(
    '{name} has just changed, and no longer belongs in this list.',
    '{name} vient de changer, et ne figure plus dans cette liste.',
  ),
  timesheets: text('Timesheets', 'CRA'),

  to: phrase('To {recipient}', 'À {recipient}'),
  others: counted(['and {count} more', 'and {count} more'], ['et {count} autre', 'et {count} autres']),
};

export const boardText = {
  approveClaims: counted(
    ['Approve this claim?', 'Approve these {count} claims?'],
    ['Valider cette note de frais ?', 'Valider ces {count} notes de frais ?'],
  ),
  claimsHeld: text(
    'These claims are approved. They wait for their consultant’s timesheet.',
    'Ces frais sont validés. Ils attendent le compte rendu de leur consultant.',
  ),
};
