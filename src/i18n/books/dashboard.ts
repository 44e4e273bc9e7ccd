import { counted, phrase, text } from '../text.ts';

export const dashboardText = {
  agreements: text('Agreements', 'Contrats'),
  revenue: text('Revenue', 'Encaissements'),
  loss: text('Loss', 'Perte'),
  lossOf: phrase('loss {amount}', 'perte {amount}'),
  cashBasis: text('cash, VAT included', 'trésorerie, TTC'),
  sales: text('Sales received', 'Ventes encaissées'),
  twelveMonths: text('12 months', '12 mois'),
  thisMonth: text('This month', 'Ce mois'),
  thisWeek: text('This week', 'Semaine'),

  unpaid: text('Unpaid Invoices (+30 days)', 'Factures impayées (+30 jours)'),
  unpaidTab: text('Unpaid', 'Impayés'),
  incomes: text('Latest incomes', 'Derniers encaissements'),
  incomesTab: text('Incomes', 'Encaissements'),
  payments: text('Latest payments', 'Derniers décaissements'),
  timesheets: text('Latest timesheets', 'Derniers CRA'),
  timesheetsTab: text('Timesheets', 'CRA'),
  messages: text('Latest messages', 'Derniers messages'),
  messagesTab: text('Messages', 'Messages'),
  paidFor: text('For', 'Pour'),
  from: text('From', 'De'),
  subject: text('Subject', 'Objet'),
  newMessages: counted(['{count} new', '{count} new'], ['{count} nouveau', '{count} nouveaux']),
  unread: phrase('✉ {count}', '✉ {count}'),
  page: phrase('{total} · page {page}/{pages}', '{total} · page {page}/{pages}'),

  noSales: text('Nothing was received in the last 12 months.', 'Aucun encaissement sur les 12 derniers mois.'),
  firstSteps: text(
    'To start, press m and add a customer, then their agreement, under Business. Timesheets and invoices follow from it.',
    'Pour commencer, appuyez sur m et créez un client, puis son contrat, dans Gestion. Les CRA et les factures en découlent.',
  ),
  noUnpaid: text('No invoice awaits payment. Press n for a new one.', 'Aucun impayé. Appuyez sur n pour facturer.'),
  noIncomes: text('Nothing received yet. Press n to record it.', 'Aucun encaissement. Appuyez sur n pour en saisir.'),
  noPayments: text('Nothing paid yet. Press n for an expense.', 'Aucune dépense. Appuyez sur n pour en saisir.'),
  noTimesheets: text('No timesheet yet. Press n to fill one in.', 'Aucun CRA. Appuyez sur n pour en remplir un.'),
  noMessages: text('No message. Press n to write one.', 'Aucun message. Appuyez sur n pour écrire.'),
  nothingYet: text(
    'Nothing to show yet. Run “comptoir” alone to open the console.',
    'Rien à afficher pour l’instant. Lancez « comptoir » seul pour ouvrir la console.',
  ),
  noPanels: text(
    'Your role has no panel on the dashboard. Press m for the menu.',
    'Votre rôle ne donne accès à aucun encart. Appuyez sur m pour le menu.',
  ),

  nextPanel: text('Next panel', 'Encart suivant'),
  previousPanel: text('Previous panel', 'Encart précédent'),
  all: text('See all', 'Tout voir'),
  create: text('New', 'Créer'),
};
