import { text } from '../text.ts';

/** The program's own help: a title per group, and a line per command. */
export const summaryText = {
  gettingIn: text('Getting in:', 'Pour commencer :'),
  records: text('Records:', 'Données :'),
  books: text('Figures, month-end and messages:', 'Chiffres, fin de mois et messages :'),
  upkeep: text('Upkeep:', 'Administration :'),

  api: text('Make any API call, as the signed-in user', 'Appeler l’API au nom de l’utilisateur connecté'),
  auth: text('Change or reset a password, or activate an account', 'Changer de mot de passe ou activer un compte'),
  bank: text('Import bank statements and match their lines', 'Importer des relevés bancaires et les rapprocher'),
  completion: text('Print a completion script for your shell', 'Afficher un script de complétion pour votre shell'),
  dashboard: text('Print the dashboard', 'Afficher le tableau de bord'),
  db: text('Check, back up or restore the database', 'Vérifier, sauvegarder ou restaurer la base de données'),
  demo: text('Open a sample company', 'Ouvrir une société d’exemple'),
  init: text('Set up your company in this profile', 'Créer votre société dans ce profil'),
  jobs: text('Do the background work, from cron', 'Exécuter les tâches de fond, depuis cron'),
  myMonth: text('Your own month: days, absences and claims', 'Votre mois : jours, absences et frais'),
  journal: text('Export the journals for your accountant', 'Exporter les journaux pour votre expert-comptable'),
  login: text('Sign in, here or to a server', 'Se connecter, ici ou à un serveur'),
  logout: text('Sign out', 'Se déconnecter'),
  mail: text('See and retry outgoing mail', 'Voir et relancer les e-mails sortants'),
  message: text('Read and write your messages', 'Lire et écrire vos messages'),
  month: text('Check, bill and lock a month', 'Contrôler, facturer et clôturer un mois'),
  open: text('Open the console at a route', 'Ouvrir la console sur un écran'),
  report: text('Print a report', 'Afficher un rapport'),
  serve: text('Serve the HTTP API to a team', 'Servir l’API HTTP à une équipe'),
  settings: text('Read and change the company’s settings', 'Lire et modifier les réglages de la société'),
  token: text('Manage API tokens for scripts', 'Gérer les jetons d’API des scripts'),
  whoami: text('Show who is signed in, and where', 'Afficher qui est connecté, et où'),
};
