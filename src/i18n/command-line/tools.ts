import { phrase, text } from '../text.ts';

/** `settings`, `api` and `completion`. */
export const toolText = {
  getSettings: text('Print a group of settings, or one value', 'Afficher un groupe de réglages, ou une valeur'),
  setSettings: text('Change settings', 'Modifier des réglages'),
  aboutGet: text('With no group, it lists the groups.', 'Sans groupe, la commande liste les groupes.'),
  passwordInArgument: phrase(
    'A password on the command line can be read by others. Leave it out and add {key}=-, which asks for it or reads it from stdin.',
    'Un mot de passe sur la ligne de commande est visible par d’autres. Retirez-le et ajoutez {key}=-, qui le demande ou le lit sur l’entrée standard.',
  ),
  aboutSet: text(
    'logo=PATH uploads an image. KEY=- reads the value from stdin, which keeps a secret off the command line.',
    'logo=CHEMIN envoie une image. CLÉ=- lit la valeur sur l’entrée standard, pour ne pas mettre un secret sur la ligne de commande.',
  ),
  setting: text('Setting', 'Réglage'),
  value: text('Value', 'Valeur'),
  saved: text('Settings saved.', 'Réglages enregistrés.'),
  notSetting: phrase('“{typed}” is not KEY=VALUE.', '« {typed} » n’est pas de la forme CLÉ=VALEUR.'),
  unknownGroup: phrase(
    'There is no group “{name}”. The groups are {names}.',
    'Le groupe « {name} » n’existe pas. Les groupes sont {names}.',
  ),
  unknownSetting: phrase(
    'This group has no setting “{name}”. It has {names}.',
    'Ce groupe n’a pas de réglage « {name} ». Il contient {names}.',
  ),

  apiDataHelp: text('The JSON body: a file, or - for stdin', 'Le corps JSON : un fichier, ou - pour l’entrée standard'),
  apiFileHelp: text('The file to send, for an upload', 'Le fichier à envoyer, pour un dépôt'),
  aboutApi: text(
    'It prints the JSON answer, errors too. An answer that is a file goes to a pipe as it is, and is saved otherwise.',
    'La réponse JSON est affichée, erreurs comprises. Une réponse qui est un fichier passe telle quelle dans un tube, et est enregistrée sinon.',
  ),

  aboutCompletion: text(
    'Load it from your shell’s start-up file: “source <(comptoir completion bash)”, the same with zsh, or “comptoir completion fish | source”.',
    'Chargez-le depuis le fichier de démarrage de votre shell : « source <(comptoir completion bash) », de même avec zsh, ou « comptoir completion fish | source ».',
  ),
  unknownShell: phrase('The shell must be one of {names}.', 'Le shell doit être parmi {names}.'),
};
