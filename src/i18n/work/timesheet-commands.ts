import { counted, phrase, text } from '../text.ts';

/** What timesheets add to the generic verbs. */
export const timesheetCommandText = {
  worked: text('Worked on', 'Jours travaillés'),

  fillHelp: text(
    'Book a service on every working day; SERVICE=0.5 books half days',
    'Saisir une prestation sur chaque jour ouvré ; SERVICE=0.5 saisit des demi-journées',
  ),
  dayHelp: text(
    'Set days: 27=0.5, 21-24=0, or with several services Audit:27=0.5',
    'Fixer des jours : 27=0.5, 21-24=0, ou avec plusieurs prestations Audit:27=0.5',
  ),
  aboutDays: text(
    '--day comes first, and --fill then takes what is left of each working day. Weekends and holidays are booked only by --day.',
    '--day s’applique d’abord, puis --fill prend ce qui reste de chaque jour ouvré. Seul --day saisit un week-end ou un jour férié.',
  ),
  notDays: phrase(
    '“{typed}” is not like 27=0.5, 21-24=0 or Audit:27=0.5',
    '« {typed} » n’est pas de la forme 27=0.5, 21-24=0 ou Audit:27=0.5',
  ),
  noSuchDay: phrase('{month} has no day {day}', '{month} n’a pas de jour {day}'),
  notShare: phrase('“{typed}” must be from 0 to 1 day', '« {typed} » doit être compris entre 0 et 1 jour'),
  notCount: phrase('“{typed}” must be from 0 to {most}', '« {typed} » doit être compris entre 0 et {most}'),
  fillNeedsCount: phrase(
    "“{service}” does not count days; say how many on each working day, as in --fill '{service}=2'",
    "« {service} » ne compte pas des jours ; indiquez combien par jour ouvré, comme dans --fill '{service}=2'",
  ),
  aboutUnits: text(
    'A service in hours or units takes its own figure, as in --day Overtime:14=2.5, and leaves the day free.',
    'Une prestation en heures ou en unités prend son propre nombre, comme dans --day Astreinte:14=2.5, et laisse la journée libre.',
  ),
  whichService: phrase(
    'name the service, as in “SERVICE:27=0.5”; it could be {names}',
    'nommez la prestation, comme dans « SERVICE:27=0.5 » ; ce peut être {names}',
  ),
  noService: text(
    'this customer has no agreement with a service that month; create one first',
    'ce client n’a aucun contrat avec une prestation ce mois-là ; créez-en un d’abord',
  ),
  noRoom: phrase(
    'no working day is left for “{service}”; share the days, as in --fill A=0.5 --fill B=0.5',
    'il ne reste aucun jour ouvré pour « {service} » ; partagez les jours, comme dans --fill A=0.5 --fill B=0.5',
  ),
  noFreeDay: phrase(
    'no working day is left for “{service}”: absences and other timesheets take them all. Use --day to book some all the same',
    'il ne reste aucun jour ouvré pour « {service} » : les absences et les autres CRA les prennent tous. Utilisez --day pour en saisir quand même',
  ),
  notRunning: phrase(
    'the agreement of “{service}” runs on no working day of that month. Change its dates, or use --day to book some all the same',
    'le contrat de « {service} » ne couvre aucun jour ouvré de ce mois. Changez ses dates, ou utilisez --day pour en saisir quand même',
  ),
  needsDays: text(
    'Say which days were worked, with --fill or --day.',
    'Indiquez les jours travaillés, avec --fill ou --day.',
  ),
  daysDropped: counted(
    [
      '{count} entry is not on a working day of {month}, and was left out.',
      '{count} entries are not on working days of {month}, and were left out.',
    ],
    [
      '{count} saisie ne tombe pas un jour ouvré de {month} et n’a pas été reprise.',
      '{count} saisies ne tombent pas un jour ouvré de {month} et n’ont pas été reprises.',
    ],
  ),
};
