import { phrase, text } from '../text.ts';

export const trustText = {
  chosenBy: phrase('{name} ({usernames})', '{name} ({usernames})'),
  fewerRights: phrase(
    'someone with fewer rights chose {values}',
    'une personne qui a moins de droits a choisi {values}',
  ),
  withheld: phrase(
    'Your password links are not mailed: {reason}. To review and accept that, run: comptoir mail vouch',
    'Vos liens de mot de passe ne sont pas envoyés : {reason}. Pour vérifier et approuver, lancez : comptoir mail vouch',
  ),
  dropped: phrase('{reason}; see comptoir mail vouch', '{reason} ; voir comptoir mail vouch'),
  unknownValue: phrase(
    '{name} is not a value that someone chose. List them with: comptoir mail vouch',
    '{name} n’est pas une valeur que quelqu’un a choisie. Listez-les avec : comptoir mail vouch',
  ),
  changedMeanwhile: phrase(
    '{name} has changed since you read it. Look at it again.',
    '{name} a changé depuis votre lecture. Vérifiez sa nouvelle valeur.',
  ),
  alreadyTrusted: phrase(
    '{name} already serves for your links; nothing changed.',
    '{name} sert déjà pour vos liens ; rien n’a changé.',
  ),

  vouch: text('Vouch', 'Approuver'),
  summary: text(
    'Show who chose what goes into password mails, or vouch for it',
    'Voir qui a choisi les réglages des e-mails de mot de passe, ou les approuver',
  ),
  about: text(
    'Whoever chose the mail server, its account or the sender may be able to read your password links, and any text beside a link can mislead you. Vouch only for a value that you have checked.',
    'Qui a choisi le serveur d’envoi, son compte ou l’expéditeur peut lire vos liens de mot de passe, et tout texte qui accompagne un lien peut vous tromper. N’approuvez qu’une valeur que vous avez vérifiée.',
  ),
  setting: text('Setting', 'Réglage'),
  value: text('Value', 'Valeur'),
  chooser: text('Chosen by', 'Choisi par'),
  effect: text('For your links', 'Pour vos liens'),
  used: text('Used', 'Utilisé'),
  leftOut: text('Left out', 'Écarté'),
  blocking: text('Stops them', 'Les bloque'),
  confirm: phrase(
    'Vouch for {name}, as {usernames} chose it, and use it for your password links?',
    'Approuver {name}, tel que choisi par {usernames}, et l’utiliser pour vos liens de mot de passe ?',
  ),
  vouched: phrase('You have vouched for {name}.', 'Vous avez approuvé {name}.'),
  howToVouch: text(
    'To read a value whole and vouch for it: comptoir mail vouch NAME',
    'Pour lire une valeur en entier et l’approuver : comptoir mail vouch NOM',
  ),
  allTrusted: text('Nothing needs you to vouch for it.', 'Rien n’attend votre approbation.'),
  withheldHere: text(
    'Your password links are not mailed. Press a to see why.',
    'Vos liens de mot de passe ne partent pas. Détails : touche a.',
  ),
};
