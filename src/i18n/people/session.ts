import { phrase, text } from '../text.ts';

export const sessionText = {
  badCredentials: text('The username or the password is wrong.', 'L’identifiant ou le mot de passe est incorrect.'),
  lacksPermission: phrase(
    'Your role lacks the permission {route}. An admin can grant it.',
    'Votre rôle n’a pas le droit {route}. Un administrateur peut l’accorder.',
  ),
  noToken: text(
    'Run “comptoir login”, or set COMPTOIR_TOKEN.',
    'Lancez « comptoir login », ou définissez COMPTOIR_TOKEN.',
  ),
  tokenEnded: text(
    'This sign-in has expired or was ended. Sign in again with “comptoir login”.',
    'Cette connexion a expiré ou a été révoquée. Reconnectez-vous avec « comptoir login ».',
  ),
  crowded: phrase(
    'Too many sign-ins from this address are waiting. Try again in {seconds} seconds.',
    'Trop de connexions venant de cette adresse sont en attente. Réessayez dans {seconds} secondes.',
  ),
  wait: phrase(
    'Too many failed sign-ins. Try again in {seconds} seconds.',
    'Trop d’échecs de connexion. Réessayez dans {seconds} secondes.',
  ),
};
