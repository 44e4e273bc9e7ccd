import { counted, phrase, text } from '../text.ts';

export const teamReportText = {
  staffing: text('Staffing', 'Plan de charge'),
  utilisation: text('Utilisation', 'Taux d’activité'),
  absences: text('Absences for payroll', 'Absences pour la paie'),
  staffingHelp: text(
    'Who is sold, away or on the bench, and when orders run out',
    'Qui est vendu, absent ou en intercontrat, et la fin des commandes',
  ),
  utilisationHelp: text(
    'Billable days over available days, by person and month',
    'Les jours facturables sur les jours disponibles',
  ),
  absencesHelp: text('The approved absences of a month, for payroll', 'Les absences validées d’un mois, pour la paie'),
  monthHelp: text('One month: YYYY-MM, “last” or “this”', 'Un seul mois : AAAA-MM, « last » ou « this »'),
  yearHelp: text('A calendar year', 'Une année civile'),
  consultantHelp: text('Only this person', 'Seulement cette personne'),
  ordersHelp: text('Only the orders, and when each runs out', 'Seulement les commandes, et la fin de chacune'),
  tooLong: phrase('this report covers {max} months at most', 'ce rapport couvre au plus {max} mois'),
  timeline: text('Timeline', 'Planning'),
  timelineNote: text(
    '█ sold  ░ away  · bench. As booked, then at the current pace',
    '█ vendu  ░ absent  · intercontrat. Le réalisé, puis au rythme actuel',
  ),
  benchNote: text('The working days that are neither sold nor away', 'Les jours ouvrés ni vendus ni pris en absence'),
  orders: text('Orders', 'Commandes'),
  ordersNote: text(
    'In days, at the current pace. With no date, the agreement ends first',
    'En jours, au rythme actuel. Sans date, le contrat se termine avant',
  ),
  workingDays: text('Working', 'Ouvrés'),
  sold: text('Sold', 'Vendus'),
  away: text('Away', 'Absent'),
  bench: text('Bench', 'Intercontrat'),
  soldUntil: text('Sold until', 'Fin'),
  extraDays: phrase(
    'Days booked on a day off, on an absence or above a whole day raise the rate of: {names}.',
    'Des jours saisis sur un jour chômé, une absence ou au-delà d’une journée augmentent le taux de : {names}.',
  ),
  service: text('Service', 'Prestation'),
  ordered: text('Ordered', 'Commandés'),
  left: text('Left', 'Restants'),
  pace: text('A week', 'Par sem.'),
  unused: text('Unused', 'Reliquat'),
  runsOut: text('Runs out', 'Épuisée le'),
  leaveDays: text('Leave', 'Congés'),
  billableDays: text('Billable', 'Facturables'),
  worked: text('Worked', 'Travaillés'),
  unexplained: text('Unexplained', 'À justifier'),
  rate: text('Rate', 'Taux'),
  utilisationNote: text(
    'Billable days ÷ (working days − leave and RTT)',
    'Jours facturables ÷ (jours ouvrés − congés et RTT)',
  ),
  absencesNote: text(
    'Employees’ approved absences, in working days. Balances stay with payroll',
    'Absences validées des salariés, en jours ouvrés. Les soldes restent à la paie',
  ),
  pending: counted(
    [
      '{count} absence is still to approve, and is not counted.',
      '{count} absences are still to approve, and are not counted.',
    ],
    [
      '{count} absence reste à valider, et n’est pas comptée.',
      '{count} absences restent à valider, et ne sont pas comptées.',
    ],
  ),
};
