import { phrase, text } from '../text.ts';

/** Kinds of service, milestones and rates, in the commands and the console. */
export const dealText = {
  ways: {
    day: text('Days', 'Jours'),
    hour: text('Hours', 'Heures'),
    unit: text('Units', 'Unités'),
    fixed: text('Fixed price', 'Forfait'),
    month: text('Monthly', 'Mensuel'),
    quarter: text('Quarterly', 'Trimestriel'),
    year: text('Yearly', 'Annuel'),
  },
  ahead: phrase('{way}, ahead', '{way}, à échoir'),
  booked: text('Booked', 'Saisi'),
  ordered: text('Ordered', 'Commandé'),
  billed: text('Billed', 'Facturé'),
  leftToBill: text('Left to bill', 'Reste à facturer'),
  beforeTax: text('Before tax', 'Hors taxes'),
  milestone: text('Milestone', 'Jalon'),
  milestones: text('Milestones', 'Jalons'),
  rateChanges: text('Changes of rate', 'Changements de tarif'),
  service: text('Service', 'Prestation'),
  planned: text('Planned', 'Prévu'),
  waiting: text('Waiting', 'En attente'),
  due: text('Due', 'À facturer'),
  reached: text('Reached', 'Atteint'),
  invoiced: text('Invoiced', 'Facturé'),

  chooseKind: text('Kind', 'Type'),
  kindHint: text(
    'Ctrl+T: days, hours, units, a fixed price or a subscription',
    'Ctrl+T : jours, heures, unités, forfait ou abonnement',
  ),
  unitHint: text(
    'What timesheets count, and what the purchase price is for',
    'Ce que comptent les CRA, et ce que paie le prix d’achat',
  ),
  aheadHint: text(
    'Billed when each period starts, and not when it ends',
    'Facturé au début de chaque période, et non à sa fin',
  ),
  milestonesHint: text('They add up to 100% of the fixed price', 'Ils totalisent 100 % du forfait'),
  milestoneDateHint: text(
    'With no date, it waits until it is marked as reached',
    'Sans date, il attend d’être déclaré atteint',
  ),
  aboutKinds: text(
    'A service is days at a rate, unless it says unit=hour or unit=unit; kind=fixed, billed by each --milestone; or kind=recurring with every=month, quarter or year, and ahead=yes to bill as each period starts. A recurring quantity is a number of periods, by default enough for the agreement’s dates.',
    'Une prestation compte des jours à un tarif, sauf si elle indique unit=hour ou unit=unit ; kind=fixed, facturée par chaque --milestone ; ou kind=recurring avec every=month, quarter ou year, et ahead=yes pour facturer à échoir. Une quantité récurrente est un nombre de périodes, par défaut de quoi couvrir les dates du contrat.',
  ),

  reach: text('Reach a milestone', 'Jalon atteint'),
  reachSummary: text(
    'Mark a milestone as reached, so that it is billed',
    'Déclarer un jalon atteint, pour le facturer',
  ),
  reachedDone: text('Milestone reached!', 'Jalon atteint !'),
  reachedOnHelp: text(
    'The day on which it was reached. Today by default',
    'Le jour où il a été atteint. Aujourd’hui par défaut',
  ),
  takeBack: text('Take a milestone back', 'Revenir sur un jalon'),
  undoHelp: text('Take it back, while it is not invoiced', 'Revenir dessus, tant qu’il n’est pas facturé'),
  takenBack: text('Milestone taken back!', 'Le jalon n’est plus atteint !'),
  noneToReach: text('No milestone is left to reach.', 'Il ne reste aucun jalon à atteindre.'),
  noneToTakeBack: text('No milestone is reached and not yet invoiced.', 'Aucun jalon n’est atteint sans être facturé.'),

  changeRate: text('Change a rate', 'Changer un tarif'),
  changeRateSummary: text(
    'Give a service new prices from a day on',
    'Donner de nouveaux prix à une prestation, à partir d’une date',
  ),
  purchaseHint: text('Unchanged when left out', 'Inchangé à défaut'),
  rateChanged: text('Rate changed!', 'Tarif modifié !'),

  renew: text('Renew', 'Renouveler'),
  renewSummary: text(
    'Carry on with a new agreement, at the current rates',
    'Poursuivre par un nouveau contrat, aux tarifs en vigueur',
  ),
  renewStartHint: text('By default, the day after this one ends', 'Par défaut, le lendemain de la fin de celui-ci'),
  renewEndHint: text('By default, it lasts as long as this one', 'Par défaut, il dure autant que celui-ci'),
  renewStatusHint: text('Draft by default', 'Brouillon par défaut'),
  renewed: text('Agreement renewed!', 'Contrat renouvelé !'),
};
