import { counted, phrase, text } from '../text.ts';

export const myMonthText = {
  showHelp: text('Show your month, and the days still unexplained', 'Voir votre mois, et les jours à justifier'),
  submitHelp: text('Hand in the month’s timesheets and claims', 'Soumettre les CRA et les notes de frais du mois'),
  totals: phrase(
    '{working} working days: {worked} worked, {absent} absent, {unexplained} unexplained',
    '{working} jours ouvrés : {worked} de travail, {absent} d’absence, {unexplained} à justifier',
  ),
  extra: phrase('+{days} beyond', '+{days} en plus'),
  unexplainedDays: phrase('Still unexplained: {days}.', 'Jours à justifier : {days}.'),
  handInAnyway: text('Hand the month in all the same?', 'Soumettre le mois quand même ?'),
  handIn: text('Hand it all in', 'Tout soumettre'),
  handedIn: text('Your month is handed in!', 'Votre mois est soumis !'),
  nothingToHandIn: text('Nothing is left to hand in for this month.', 'Il ne reste rien à soumettre pour ce mois.'),
  onlyClaims: text(
    'Your claims are handed in. This month has no timesheet yet.',
    'Vos notes de frais sont soumises. Ce mois n’a pas encore de CRA.',
  ),
  daysTakenOff: text(
    'Its days are taken off the calendar. Hand the month in again with S.',
    'Ses jours sont retirés du calendrier. Soumettez à nouveau le mois avec S.',
  ),
  returnedClaims: counted(
    [
      '{count} returned claim stays with you: correct it, or delete it.',
      '{count} returned claims stay with you: correct them, or delete them.',
    ],
    [
      '{count} note de frais renvoyée reste chez vous : corrigez-la, ou supprimez-la.',
      '{count} notes de frais renvoyées restent chez vous : corrigez-les, ou supprimez-les.',
    ],
  ),
  save: text('Save', 'Enregistrer'),
  saved: text('Saved, and not handed in.', 'Enregistré, sans être soumis.'),
  unsaved: text('unsaved', 'non enregistré'),
  fill: text('Fill', 'Remplir'),
  fillWeekday: text('Fill this day of each week', 'Remplir ce jour de chaque semaine'),
  absence: text('Absence', 'Absence'),
  claim: text('Claim', 'Frais'),
  change: text('Change an absence or a claim', 'Modifier une absence ou des frais'),
  nothingToChange: text('This month has no absence and no claim.', 'Ce mois n’a ni absence ni note de frais.'),
  addService: text('Add a service', 'Ajouter une prestation'),
  noOtherService: text(
    'No other service is open to you this month.',
    'Aucune autre prestation ne vous est ouverte ce mois-ci.',
  ),
  noService: text('No service is open to you this month.', 'Aucune prestation ne vous est ouverte ce mois-ci.'),
  legend: text('? unexplained  ~ absent  ◦ holiday', '? à justifier  ~ absent  ◦ férié'),
};
