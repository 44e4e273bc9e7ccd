import { counted, phrase, text } from '../text.ts';

/** Why a change to users, roles, permissions, languages or companies is refused. */
export const peopleRuleText = {
  builtInLanguage: phrase(
    '{name} is built in: its code and its labels are fixed, and it cannot be deleted. You can disable it.',
    'La langue {name} est intégrée : son code et ses libellés sont fixes, et elle ne peut pas être supprimée. Vous pouvez la désactiver.',
  ),
  alreadyDeleted: phrase('{name} was already deleted.', 'Le compte {name} était déjà supprimé.'),
  companyInUse: phrase(
    '“{name}” cannot be deleted, as it holds: {users}. Disable it instead.',
    'Impossible de supprimer « {name} », qui contient : {users}. Désactivez-la plutôt.',
  ),
  currentPasswordNeeded: text(
    'With an API token, a new password needs the current one.',
    'Avec un jeton d’API, changer de mot de passe demande le mot de passe actuel.',
  ),
  currentPasswordWrong: text('This is not your current password.', 'Ce n’est pas votre mot de passe actuel.'),
  defaultLanguage: text(
    'New users need a default language. Make another one the default first.',
    'Il faut une langue par défaut pour les nouveaux utilisateurs. Choisissez-en d’abord une autre.',
  ),
  defaultRole: phrase(
    '{name} is a default role, so it cannot be renamed or deleted. You can disable it.',
    '{name} est un rôle par défaut : il ne peut être ni renommé ni supprimé. Vous pouvez le désactiver.',
  ),
  labelControl: phrase(
    'the translation of “{english}” holds a control character or a line break',
    'la traduction de « {english} » contient un caractère de contrôle ou un saut de ligne',
  ),
  labelSlots: phrase(
    'the translation of “{english}” must have the same slots in braces as the English',
    'la traduction de « {english} » doit avoir les mêmes champs entre accolades que l’anglais',
  ),
  lacksGrants: counted(
    [
      'You cannot grant a permission that you lack: {routes}.',
      'You cannot grant {count} permissions that you lack: {routes}.',
    ],
    [
      'Vous ne pouvez pas accorder un droit que vous n’avez pas : {routes}.',
      'Vous ne pouvez pas accorder {count} droits que vous n’avez pas : {routes}.',
    ],
  ),
  lastSuperadmin: phrase(
    '{name} is the last superadmin who can sign in. Make someone else a superadmin, and have them activate their account first.',
    '{name} est le dernier superadministrateur à pouvoir se connecter. Nommez-en un autre, et faites-lui d’abord activer son compte.',
  ),
  noLogo: phrase('“{name}” has no logo.', '« {name} » n’a pas de logo.'),
  noOwnLinkByToken: text(
    'An API token is not shown its owner’s reset link. Run “comptoir auth change-password”, or ask another admin.',
    'Un jeton d’API ne reçoit pas le lien de réinitialisation de son titulaire. Lancez « comptoir auth change-password », ou adressez-vous à un autre administrateur.',
  ),
  notRoute: text('must be a path such as /income/invoices', 'doit être un chemin tel que /income/invoices'),
  nothingMissing: text('No permission was missing.', 'Aucun droit ne manquait.'),
  ownCompany: text(
    'You cannot disable or delete your own company.',
    'Vous ne pouvez ni désactiver ni supprimer votre propre société.',
  ),
  ownRole: text(
    'You cannot disable your own role or take a permission from it, as you could not give it back.',
    'Vous ne pouvez ni désactiver votre propre rôle ni lui retirer un droit : vous ne pourriez pas le lui rendre.',
  ),
  reservedName: phrase('“{name}” is the name of a built-in role', '« {name} » est le nom d’un rôle intégré'),
  reservedPermissions: phrase(
    'Left out, as only a superadmin can use them: {routes}.',
    'Ignorés, car réservés au superadministrateur : {routes}.',
  ),
  roleAboveYou: phrase(
    'The role {role} has permissions that you lack. Ask someone who holds them.',
    'Le rôle {role} a des droits que vous n’avez pas. Adressez-vous à quelqu’un qui les détient.',
  ),
  superadminRole: text(
    'The superadmin role always has every permission, and cannot be changed.',
    'Le rôle de superadministrateur a toujours tous les droits, et ne peut pas être modifié.',
  ),
  userAboveYou: phrase(
    '{name} has permissions that you lack, so you cannot change their account.',
    '{name} a des droits que vous n’avez pas : vous ne pouvez pas modifier son compte.',
  ),
};
