import { phrase, text } from '../text.ts';

export const todoText = {
  title: text('To do', 'À faire'),
  tab: phrase('To do ({count})', 'À faire ({count})'),
  nothing: text('Nothing needs your attention.', 'Rien ne demande votre attention.'),
  what: text('What', 'Quoi'),
  count: text('Count', 'Nombre'),
  command: text('Command', 'Commande'),
  bank: text('In the bank', 'En banque'),
  kinds: {
    'platform-refusals': text('Invoices refused or disputed', 'Factures refusées ou en litige'),
    'platform-failures': text('Platform exchanges that failed', 'Échanges plateforme en échec'),
    'platform-sync': text('The platform cannot be read', 'Relève de la plateforme en échec'),
    'failed-mail': text('Mail that failed', 'E-mails en échec'),
    'late-invoices': text('Late invoices', 'Factures en retard'),
    'bills-due': text('Bills to pay within a week', 'Achats à payer sous 7 jours'),
    'bills-differ': text('Bills that differ from their days', 'Achats en écart avec les CRA'),
    timesheets: text('Timesheets to approve', 'CRA à valider'),
    claims: text('Expense claims to approve', 'Notes de frais à valider'),
    absences: text('Absences to approve', 'Absences à valider'),
    bills: text('Bills to approve', 'Achats à valider'),
    'to-bill': text('Work to bill', 'Prestations à facturer'),
    drafts: text('Draft invoices to issue', 'Brouillons à émettre'),
    'bank-lines': text('Bank lines to match', 'Lignes à rapprocher'),
    orders: text('Orders running out', 'Commandes presque épuisées'),
    missions: text('Missions ending within 30 days', 'Missions finissant sous 30 jours'),
  },
};
