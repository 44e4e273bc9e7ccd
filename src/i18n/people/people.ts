import { counted, phrase, text } from '../text.ts';

export const userText = {
  labels: {
    one: text('User', 'Utilisateur'),
    many: text('Users', 'Utilisateurs'),
    create: text('New user', 'Nouvel utilisateur'),
    edit: text('Edit user', 'Modifier l’utilisateur'),
  },
  pending: text('Pending', 'En attente'),
  active: text('Active', 'Actif'),
  inactive: text('Inactive', 'Inactif'),
  deleted: text('Deleted', 'Supprimé'),
  fullname: text('Full name', 'Nom complet'),
  photo: text('Photo', 'Photo'),
  imageHint: text('Allowed file types are: png, jpg, jpeg.', 'Types de fichier autorisés : png, jpg, jpeg.'),
  emailHint: text(
    'They get a link there, to choose their password',
    'Un lien y est envoyé, pour choisir le mot de passe',
  ),
  resetPassword: text('Reset password', 'Réinitialiser le mot de passe'),
  confirmReset: text('Are you sure to reset password?', 'Voulez-vous vraiment réinitialiser le mot de passe ?'),
  passwordReset: text(
    'A link to choose a new password was issued.',
    'Un lien pour choisir un nouveau mot de passe a été émis.',
  ),
};

export const roleText = {
  labels: {
    one: text('Role', 'Rôle'),
    many: text('Roles', 'Rôles'),
    create: text('Create new role', 'Nouveau rôle'),
    edit: text('Edit role', 'Modifier le rôle'),
  },
  editWeb: text('Edit Web permissions', 'Droits des écrans'),
  editApi: text('Edit API permissions', 'Droits de l’API'),
  web: text('Web permissions', 'Écrans'),
  api: text('API permissions', 'API'),
  granted: text('Granted', 'Accordé'),
  toggle: text('Switch', 'Basculer'),
  toggleAll: text('Toggle all', 'Tout basculer'),
  held: phrase('{held} of {total} granted', '{held} sur {total} accordés'),
  notYours: text(
    'You lack this permission, so you cannot grant it.',
    'Vous n’avez pas ce droit : vous ne pouvez pas l’accorder.',
  ),

  listSummary: text('List what a role holds', 'Lister les droits d’un rôle'),
  allHelp: text('Also list what it does not hold', 'Lister aussi ceux qu’il n’a pas'),
  grantSummary: text('Give permissions to a role', 'Accorder des droits à un rôle'),
  revokeSummary: text('Take permissions from a role', 'Retirer des droits à un rôle'),
  aboutNaming: text(
    'Name a screen by its route, and a call by its method and route. A * stands for any characters, so “* /taxes*” is every call on taxes.',
    'Désignez un écran par sa route, et un appel par sa méthode et sa route. Une * remplace n’importe quels caractères : « * /taxes* » désigne tous les appels sur les taux de TVA.',
  ),
  noMatch: phrase(
    'No permission matches “{typed}”. See them with “comptoir role permissions ROLE --all”.',
    'Aucun droit ne correspond à « {typed} ». Listez-les avec « comptoir role permissions ROLE --all ».',
  ),
  grantedTo: counted(
    ['{role} gained one permission.', '{role} gained {count} permissions.'],
    ['{role} a reçu un droit.', '{role} a reçu {count} droits.'],
  ),
  revokedFrom: counted(
    ['{role} lost one permission.', '{role} lost {count} permissions.'],
    ['{role} a perdu un droit.', '{role} a perdu {count} droits.'],
  ),
  unchanged: phrase('Nothing changed for {role}.', 'Rien n’a changé pour {role}.'),
};

const ownWork = text('Own timesheets and the mailbox', 'Ses CRA et la messagerie');

/** What each built-in role starts with. */
export const roleSummaries = {
  ROLE_SUPERADMIN: text('Everything, and the companies', 'Tout, et la liste des sociétés'),
  ROLE_ADMIN: text('Everything in this company', 'Tout dans cette société'),
  ROLE_BILLER: text('Business areas and reports', 'Gestion et rapports'),
  ROLE_CONSULTANT: ownWork,
  ROLE_EMPLOYEE: ownWork,
  ROLE_ACCOUNTANT_READ_ONLY: text('Reads and exports only', 'Lecture et export seulement'),
};

export const permissionText = {
  web: {
    one: text('Web permission', 'Droit d’écran'),
    many: text('Web permissions', 'Droits des écrans'),
    create: text('New web permission', 'Nouveau droit d’écran'),
    edit: text('Edit web permission', 'Modifier le droit d’écran'),
  },
  api: {
    one: text('API permission', 'Droit de l’API'),
    many: text('API permissions', 'Droits de l’API'),
    create: text('New API permission', 'Nouveau droit de l’API'),
    edit: text('Edit API permission', 'Modifier le droit de l’API'),
  },
  method: text('Method', 'Méthode'),
  route: text('Route', 'Route'),
  generate: text('Re-Generate all', 'Tout régénérer'),
  generateSummary: text(
    'Add the permissions that are missing from both lists; every grant stays',
    'Ajouter aux deux listes les droits qui manquent ; ceux déjà accordés le restent',
  ),
  generated: counted(
    ['One permission was added.', '{count} permissions were added.'],
    ['Un droit a été ajouté.', '{count} droits ont été ajoutés.'],
  ),
};

export const companyText = {
  labels: {
    one: text('Company', 'Société'),
    many: text('Companies', 'Sociétés'),
    create: text('New company', 'Nouvelle société'),
    edit: text('Edit company', 'Modifier la société'),
  },
  address2: text('Address, line 2', 'Complément d’adresse'),
  adminName: text('Admin username', 'Identifiant admin.'),
  adminEmail: text('Admin email', 'E-mail admin.'),
  adminFirstname: text('Admin first name', 'Prénom admin.'),
  adminLastname: text('Admin last name', 'Nom admin.'),
  bic: text('BIC', 'BIC'),
  capital: text('Share capital', 'Capital social'),
  currencyHint: text('It can change only while nothing is booked', 'Modifiable tant que rien n’est comptabilisé'),
  documentLanguage: text('Document language', 'Langue des documents'),
  documentLanguageHint: text(
    'Of PDFs, and of the mail that customers get',
    'Celle des PDF et des e-mails envoyés aux clients',
  ),
  domain: text('Domain', 'Domaine'),
  iban: text('IBAN', 'IBAN'),
  legalForm: text('Legal form', 'Forme juridique'),
  logo: text('Logo', 'Logo'),
  rcs: text('Trade register', 'RCS'),
  resetAdmin: text('Reset admin password', 'Réinitialiser l’accès admin.'),
  siren: text('SIREN', 'SIREN'),
};

export const profileText = {
  openPhoto: text('Open photo', 'Ouvrir la photo'),
  passwordHint: text(
    'Enter new password only if you want to change. It ends your other sign-ins and your API tokens.',
    'Saisissez un mot de passe seulement pour en changer. Vos autres connexions et vos jetons d’API prendront fin.',
  ),
  currentPassword: text('Current password', 'Mot de passe actuel'),
  currentPasswordHint: text(
    'Needed because this console was opened with an API token.',
    'Nécessaire, car cette console a été ouverte avec un jeton d’API.',
  ),
  passwordAgain: text('Password again', 'Confirmation'),
  passwordsDiffer: text('differs from the password', 'diffère du mot de passe'),
  theme: text('Theme', 'Thème'),
  auto: text('The terminal’s colours', 'Couleurs du terminal'),
  dark: text('Dark', 'Sombre'),
  light: text('Light', 'Clair'),
  pageSize: text('Rows per page', 'Lignes par page'),
  topBar: text('Top bar', 'Barre du haut'),
  sideBar: text('Side bar', 'Barre latérale'),
  sideBarHint: text('It shows from 120 columns', 'Elle s’affiche à partir de 120 colonnes'),
};
