import { counted, phrase, text } from '../text.ts';

export const invitationText = {
  held: text('Invitation held', 'Invitation en attente d’envoi'),
  summary: text('Send the invitations of imported users', 'Envoyer les invitations des utilisateurs importés'),
  invite: text('Invite', 'Inviter'),
  confirm: text(
    'Invite every imported user who has not been told yet?',
    'Inviter tous les utilisateurs importés qui n’ont pas encore été prévenus ?',
  ),
  none: text('No invitation is waiting to be sent.', 'Aucune invitation n’attend d’être envoyée.'),
  done: counted(
    ['{count} user invited.', '{count} users invited.'],
    ['{count} utilisateur invité.', '{count} utilisateurs invités.'],
  ),
  notPending: phrase('{name} is not waiting to activate an account.', '{name} n’attend pas l’activation d’un compte.'),
};
