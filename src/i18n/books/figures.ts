import { counted, phrase, text } from '../text.ts';

/** What a record's page answers first. */
export const figureText = {
  readCustomer: text('Read a customer’s figures', 'Consulter les chiffres d’un client'),
  readProvider: text(
    'Read a supplier’s or a vendor’s figures',
    'Consulter les chiffres d’un sous-traitant ou d’un fournisseur',
  ),
  readConsultant: text('Read a consultant’s figures', 'Consulter les chiffres d’un consultant'),
  readAccount: text('Read an account’s figures', 'Consulter les chiffres d’un compte'),

  owes: text('Owes', 'Doit'),
  overdue: text('Overdue', 'En retard'),
  unbilled: text('Unbilled, before tax', 'À facturer HT'),
  pays: text('Pays', 'Paie'),
  daysLate: counted(
    ['{count} day late', '{count} days late'],
    ['avec {count} jour de retard', 'avec {count} jours de retard'],
  ),
  onTime: text('on time', 'à temps'),
  billed: text('Billed in 12 months, with tax', 'Facturé TTC en 12 mois'),

  activeAgreements: text('Active agreements', 'Contrats actifs'),
  work: text('Work in 12 months, before tax', 'Prestations en 12 mois HT'),
  lastPaid: text('Last paid', 'Dernier paiement'),
  paid: text('Paid in 12 months', 'Payé en 12 mois'),

  daysThisMonth: text('Days this month', 'Jours ce mois-ci'),
  daysLastMonth: text('Last month', 'Le mois dernier'),
  drafts: text('Drafts', 'Brouillons'),
  toApprove: text('To approve', 'À valider'),
  days: text('Days in 12 months', 'Jours en 12 mois'),

  inThisMonth: text('In this month', 'Entrées du mois'),
  outThisMonth: text('Out', 'Sorties'),
  lastStatement: text('Last statement line', 'Dernière ligne de relevé'),

  terms: {
    days: phrase('{days} days', '{days} jours'),
    'month-end-then-days': phrase('end of month + {days} days', 'fin de mois + {days} jours'),
    'days-then-month-end': phrase('{days} days end of month', '{days} jours fin de mois'),
  },
  amountsAre: text('Amounts', 'Montants'),
  beforeTax: text('before tax', 'HT'),
  termsOnDay: phrase('{terms}, on day {day}', '{terms}, le {day}'),
  reminded: text('Reminded', 'Relancée le'),
};
