import { phrase, text } from '../text.ts';

/** What every command shares: the help's frame, wrong usage and questions. */
export const programText = {
  summary: text(
    'A consulting firm’s back office: agreements, timesheets, invoices and banking',
    'La gestion d’une société de conseil : contrats, CRA, factures et banque',
  ),
  aboutConsole: text(
    'With no command, comptoir opens its console. “comptoir COMMAND --help” explains a command.',
    'Sans commande, comptoir ouvre sa console. « comptoir COMMANDE --help » explique une commande.',
  ),
  aboutOutput: text(
    'A terminal gets a table. A pipe gets tab-separated rows, id first, with ISO dates and plain decimals.',
    'Un terminal reçoit un tableau. Un tube reçoit des lignes à tabulations, l’id en tête, avec des dates ISO et des nombres bruts.',
  ),
  aboutExitCodes: text(
    'Exit codes: 0 done, 1 failed, 2 invalid input, 3 not found, 4 not allowed, 5 refused, 6 unreachable.',
    'Codes de sortie : 0 réussi, 1 échec, 2 saisie invalide, 3 introuvable, 4 non autorisé, 5 refusé, 6 injoignable.',
  ),
  usage: text('Usage:', 'Utilisation :'),
  commands: text('Commands:', 'Commandes :'),
  flags: text('Flags:', 'Options :'),
  examples: text('Examples:', 'Exemples :'),
  commandWord: text('COMMAND', 'COMMANDE'),
  flagsWord: text('[flags]', '[options]'),
  withChoices: phrase('{help}: {choices}', '{help} : {choices}'),

  debugHelp: text('Show the stack trace of a failure', 'Afficher la pile d’appels d’un échec'),
  helpHelp: text('Explain a command', 'Expliquer une commande'),
  langHelp: text('The language of messages', 'La langue des messages'),
  passwordStdinHelp: text('Read the password from stdin', 'Lire le mot de passe sur l’entrée standard'),
  profileHelp: text('The books and sign-in to use', 'Les données et la connexion à utiliser'),
  versionHelp: text('Print the version', 'Afficher la version'),
  yesHelp: text('Do not ask first', 'Ne pas demander de confirmation'),

  didYouMean: phrase('{cause} Did you mean {guess}?', '{cause} Vouliez-vous dire {guess} ?'),
  exclusive: phrase('{one} and {other} cannot be used together.', '{one} et {other} ne s’utilisent pas ensemble.'),
  missingArgument: phrase('{name} is missing.', 'Il manque {name}.'),
  missingValue: phrase('{name} needs a value.', '{name} attend une valeur.'),
  needsPasswordStdin: text(
    'There is no terminal to ask for the password. Pipe it in, with --password-stdin.',
    'Aucun terminal ne permet de demander le mot de passe. Transmettez-le par un tube, avec --password-stdin.',
  ),
  needsYes: text(
    'This cannot be undone, and there is no terminal to ask. Add --yes to go ahead.',
    'Cette action est définitive, et aucun terminal ne permet de la confirmer. Ajoutez --yes pour continuer.',
  ),
  seeHelp: phrase('See “{command} --help”.', 'Voir « {command} --help ».'),
  stdinTaken: text(
    'Only one thing can be read from stdin. Put the other in a file or in arguments.',
    'Une seule donnée peut venir de l’entrée standard. Placez l’autre dans un fichier ou en arguments.',
  ),
  tooManyArguments: text(
    'There are too many arguments. Put quotes around a value that has spaces.',
    'Il y a trop d’arguments. Mettez entre guillemets une valeur qui contient des espaces.',
  ),
  tryDebug: text('Run it again with --debug to see where.', 'Relancez avec --debug pour en voir l’origine.'),
  unexpected: phrase('Comptoir failed: {message}', 'Comptoir a échoué : {message}'),
  unknownCommand: phrase('There is no command “{name}”.', 'La commande « {name} » n’existe pas.'),
  unknownFlag: phrase('There is no flag {name} here.', 'L’option {name} n’existe pas ici.'),

  declined: text('Nothing was changed.', 'Rien n’a été modifié.'),
  passwordAgain: text('Password, again:', 'Confirmez le mot de passe :'),
  passwordPrompt: text('Password:', 'Mot de passe :'),
  passwordTooShort: phrase(
    'It needs at least {min} characters. Try again.',
    'Il faut au moins {min} caractères. Recommencez.',
  ),
  passwordsDiffer: text('The two differ. Try again.', 'Les deux saisies diffèrent. Recommencez.'),
  progress: phrase('{done} of {total}…', '{done} sur {total}…'),
  yesOrNo: phrase('{question} [y/N]', '{question} [o/N]'),
};
