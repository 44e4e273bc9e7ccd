import { phrase, text } from '../text.ts';

export const recoveryScreenText = {
  forgot: text('Ask for a mail to reset a password', 'Demander un e-mail de réinitialisation du mot de passe'),
  forgotIntro: text(
    'Enter your email address, and we will send you a way to choose another.',
    'Saisissez votre adresse e-mail pour recevoir un lien de réinitialisation.',
  ),
  send: text('Send', 'Envoyer'),
  submitted: text('Your request is submitted successfully!', 'Votre demande a bien été prise en compte !'),
  checkMail: text(
    'If this address has an account, a mail is on its way. If none comes, ask your administrator.',
    'Si cette adresse a un compte, un e-mail est en route. S’il n’arrive pas, voyez votre administrateur.',
  ),
  reset: text('Reset password', 'Changer de mot de passe'),
  resetSummary: text(
    'Choose a new password, with the token from the mail',
    'Choisir un nouveau mot de passe, avec le jeton reçu par e-mail',
  ),
  resetIntro: phrase('Choose a new password for {email}.', 'Choisissez un nouveau mot de passe pour {email}.'),
  wasReset: phrase(
    'Your password is changed! Sign in as {username}.',
    'Votre mot de passe est changé ! Connectez-vous avec l’identifiant {username}.',
  ),
  changeSummary: text('Change your own password', 'Changer votre propre mot de passe'),
  aboutChange: text(
    'It ends all your sign-ins and API tokens. With an API token it first asks for the current password: --password-stdin then reads two lines, the current password and the new one.',
    'Toutes vos connexions et tous vos jetons d’API prennent fin. Avec un jeton d’API, le mot de passe actuel est d’abord demandé : --password-stdin lit alors deux lignes, le mot de passe actuel puis le nouveau.',
  ),
  currentPasswordPrompt: text('Current password:', 'Mot de passe actuel :'),
  needsTwoLines: text(
    'With an API token, give two lines on stdin: the current password, then the new one.',
    'Avec un jeton d’API, donnez deux lignes sur l’entrée standard : le mot de passe actuel, puis le nouveau.',
  ),
  activate: text('Activate my account', 'Activer mon compte'),
  activateSummary: text(
    'Activate an account, with the token from the mail',
    'Activer un compte, avec le jeton reçu par e-mail',
  ),
  activateIntro: phrase('Choose a password for {email}.', 'Choisissez un mot de passe pour {email}.'),
  activated: phrase(
    'Your account is activated successfully! Sign in as {username}.',
    'Votre compte est activé ! Connectez-vous avec l’identifiant {username}.',
  ),
  urlHelp: text('The server that holds the account', 'Le serveur où se trouve le compte'),
};
