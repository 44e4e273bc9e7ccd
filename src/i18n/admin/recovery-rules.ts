import { phrase, text } from '../text.ts';

export const recoveryText = {
  handOver: phrase(
    'No mail was sent, as no outgoing mail is set up for this user. Give {username} one of these commands. It works once, within {hours} hours:\n{command}\n{link}',
    'Aucun e-mail n’est parti, car l’envoi n’est pas configuré pour cet utilisateur. Transmettez à {username} l’une de ces commandes, valable une fois pendant {hours} heures :\n{command}\n{link}',
  ),
  handOverUntrusted: phrase(
    'No mail was sent, as {reason} (see comptoir mail vouch). Give {username} one of these commands. It works once, within {hours} hours:\n{command}\n{link}',
    'Aucun e-mail n’est parti, car {reason} (voir comptoir mail vouch). Transmettez à {username} l’une de ces commandes, valable une fois pendant {hours} heures :\n{command}\n{link}',
  ),
  notSigningIn: phrase(
    '{username} is inactive or deleted. Make the user active first.',
    '{username} est inactif ou supprimé. Réactivez d’abord cet utilisateur.',
  ),
  unknownLink: text(
    'It is unknown here. Check that all of it was copied, or ask for another with: comptoir auth forgot-password EMAIL',
    'Il est inconnu ici. Vérifiez qu’il est copié en entier, ou demandez-en un autre avec : comptoir auth forgot-password EMAIL',
  ),
  usedLink: text(
    'It has been used, or the password has changed since. Sign in, or ask for another with: comptoir auth forgot-password EMAIL',
    'Il a déjà servi, ou le mot de passe a changé depuis. Connectez-vous, ou demandez-en un autre avec : comptoir auth forgot-password EMAIL',
  ),
  expiredLink: text(
    'It has expired. Ask for another with: comptoir auth forgot-password EMAIL',
    'Il a expiré. Demandez-en un autre avec : comptoir auth forgot-password EMAIL',
  ),
};
