import { phrase, text } from '../text.ts';

/** What the sample company spends on, and sells from its catalogue. */
export const spendingText = {
  payroll: text('Salaries and charges', 'Salaires et charges'),
  premises: text('Premises', 'Locaux'),
  software: text('Software and hosting', 'Logiciels et hébergement'),
  travel: text('Travel and meals', 'Déplacements et repas'),

  bankFees: text('Bank charges', 'Frais bancaires'),
  hosting: text('Project hosting', 'Hébergement du projet'),
  insurance: text('Professional liability insurance', 'Assurance RC professionnelle'),
  laptop: text('Laptop', 'Ordinateur portable'),
  licences: text('Software subscriptions', 'Abonnements logiciels'),
  lunch: text('Lunch with a customer', 'Déjeuner avec un client'),
  meetingRoom: text('Meeting room', 'Salle de réunion'),
  rent: text('Office rent', 'Loyer des bureaux'),
  salaries: text('Salaries', 'Salaires'),
  train: text('Train tickets', 'Billets de train'),
  timesheet: phrase('Timesheet {number}', 'CRA {number}'),

  savings: text('Savings', 'Épargne'),
  interest: text('Interest on savings', 'Intérêts de l’épargne'),
  setAside: text('Set aside for taxes', 'Provision pour impôts'),
  dayNotWorked: text('One day billed in error', 'Une journée facturée à tort'),
  onCall: text('On-call duty, one week', 'Astreinte d’une semaine'),
};
