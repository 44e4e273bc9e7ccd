import { counted, phrase, type Text, text } from '../text.ts';

/** The keys that are written as a word, as keyboards print it. */
export const keyNames: Readonly<Record<string, Text>> = {
  delete: text('del', 'suppr'),
  end: text('end', 'fin'),
  escape: text('esc', 'échap'),
  home: text('home', 'début'),
  space: text('space', 'espace'),
};

/** The words of the shell and its dialogs. */
export const consoleText = {
  back: text('Back', 'Retour'),
  choose: text('Choose', 'Choisir'),
  close: text('Close', 'Fermer'),
  complete: text('Complete', 'Compléter'),
  down: text('Down', 'Descendre'),
  first: text('First row', 'Première ligne'),
  fold: text('Fold', 'Replier'),
  goTo: text('Go to', 'Aller à'),
  help: text('Help', 'Aide'),
  last: text('Last row', 'Dernière ligne'),
  menu: text('Menu', 'Menu'),
  nextPage: text('Next page', 'Page suivante'),
  open: text('Open', 'Ouvrir'),
  otherAnswer: text('Other answer', 'Autre réponse'),
  previousPage: text('Previous page', 'Page précédente'),
  quit: text('Quit', 'Quitter'),
  reload: text('Reload', 'Actualiser'),
  scroll: text('Scroll', 'Faire défiler'),
  signOut: text('Logout', 'Se déconnecter'),
  up: text('Up', 'Monter'),

  everywhere: text('Everywhere', 'Partout'),
  moving: text('Moving', 'Se déplacer'),
  thisScreen: text('This screen', 'Cet écran'),
  recent: text('recent', 'récent'),
  newWords: text('new create add', 'nouveau nouvelle nouvel créer ajouter'),

  confirmation: text('Confirmation', 'Confirmation'),
  discard: text('Yes, discard them', 'Oui, abandonner'),
  discardChanges: text(
    'Your changes are not saved. Discard them?',
    'Vos modifications ne sont pas enregistrées. Les abandonner ?',
  ),
  error: text('Error!', 'Erreur !'),
  inProgress: text('In progress…', 'En cours…'),
  keys: text('Keys of this screen', 'Touches de cet écran'),
  ok: text('OK', 'OK'),
  paletteTitle: text('Go to a screen, a record or an action', 'Aller à un écran, une fiche ou une action'),
  success: text('Success!', 'Succès !'),
  working: text('Operation in progress…', 'Opération en cours…'),

  loading: text('Loading…', 'Chargement…'),
  more: text('more', 'suite'),
  noMatch: text('Nothing matches.', 'Aucun résultat.'),
  nothingToChoose: text(
    'There is nothing to choose from yet. Press Esc, then Ctrl-K to go and add it.',
    'Il n’y a encore rien à choisir. Appuyez sur Échap, puis sur Ctrl-K pour aller le créer.',
  ),
  noRows: text('No rows found!', 'Aucune ligne !'),
  noSuchRoute: phrase(
    'There is no screen at {path}. Press : to find one, or m for the menu.',
    'Aucun écran à l’adresse {path}. Appuyez sur : pour en chercher un, ou sur m pour le menu.',
  ),
  notPermitted: phrase(
    'Your role may not open {path}. Ask an administrator, or press m for the menu.',
    'Votre rôle ne donne pas accès à {path}. Voyez un administrateur, ou appuyez sur m pour le menu.',
  ),
  notYourRole: phrase(
    'Your role does not allow “{action}”. Ask an administrator.',
    'Votre rôle ne permet pas « {action} ». Voyez un administrateur.',
  ),
  showToCopy: text('Show for copying', 'Afficher pour copier'),
  enterToReturn: text('Press Enter to return to Comptoir.', 'Appuyez sur Entrée pour revenir à Comptoir.'),
  goBack: text('Press Esc to go back.', 'Appuyez sur Échap pour revenir.'),
  tryAgain: text(
    'Press r to try again, or Esc to go back.',
    'Appuyez sur r pour réessayer, ou sur Échap pour revenir.',
  ),

  overdue: counted(['{count} overdue', '{count} overdue'], ['{count} en retard', '{count} en retard']),
  toApprove: counted(['{count} to approve', '{count} to approve'], ['{count} à valider', '{count} à valider']),
};
