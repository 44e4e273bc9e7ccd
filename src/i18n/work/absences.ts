import { counted, phrase, text } from '../text.ts';

export const absenceText = {
  labels: {
    one: text('Absence', 'Absence'),
    many: text('Absences', 'Absences'),
    create: text('New absence', 'Nouvelle absence'),
    edit: text('Edit absence', 'Modifier l’absence'),
  },
  types: {
    leave: text('Leave', 'Congés payés'),
    rtt: text('RTT', 'RTT'),
    sick: text('Sick', 'Maladie'),
    training: text('Training', 'Formation'),
    unpaid: text('Unpaid', 'Sans solde'),
    other: text('Other', 'Autre'),
  },
  requested: text('Requested', 'Demandée'),
  approved: text('Approved', 'Validée'),
  refused: text('Refused', 'Refusée'),
  from: text('From', 'Du'),
  to: text('To', 'Au'),
  toHint: text('Its last day. Left empty, it lasts one day', 'Le dernier jour. À défaut, elle dure un jour'),
  half: text('Half days', 'Demi-journées'),
  halfHint: text('Each of its days counts for half', 'Chacun de ses jours compte pour moitié'),
  approve: text('Approve', 'Valider'),
  refuse: text('Refuse', 'Refuser'),
  reason: text('Reason', 'Motif'),
  approvedDone: text('Absence approved!', 'Absence validée !'),
  refusedDone: text('Absence refused.', 'Absence refusée.'),
  toApprove: counted(
    ['{count} absence request', '{count} absence requests'],
    ['{count} demande d’absence', '{count} demandes d’absence'],
  ),
};

export const absenceRuleText = {
  onlyOwn: text('You can only enter your own absences.', 'Vous ne pouvez saisir que vos propres absences.'),
  tooLong: phrase('an absence lasts {max} days at most', 'une absence dure au plus {max} jours'),
  noWorkingDay: phrase(
    '{name} has no working day from {start} to {end}: weekends, holidays and days outside their employment do not count.',
    '{name} n’a aucun jour ouvré du {start} au {end} : les week-ends, les jours fériés et les jours hors de sa présence ne comptent pas.',
  ),
  overlaps: phrase(
    '{name} is already absent on {day}. Change or delete absence {id} first.',
    '{name} a déjà une absence le {day}. Modifiez ou supprimez d’abord l’absence {id}.',
  ),
  locked: text(
    'This absence is approved. Only an approver can change or delete it.',
    'Cette absence est validée. Seul un valideur peut la modifier ou la supprimer.',
  ),
  alreadyApproved: text('This absence is already approved.', 'Cette absence est déjà validée.'),
  alreadyRefused: text('This absence is already refused.', 'Cette absence est déjà refusée.'),
  bookedWhileAbsent: phrase(
    '{number} books days on which its consultant is absent: {days}. Take them off, or correct the absence.',
    '{number} compte des jours où son consultant est absent : {days}. Retirez-les, ou corrigez l’absence.',
  ),
  outsideEmployment: phrase(
    '{number} books days before {name} starts or after they leave: {days}.',
    '{number} compte des jours avant l’arrivée ou après le départ de {name} : {days}.',
  ),
  refusedSubject: phrase('Absence refused: {start} to {end}', 'Absence refusée : du {start} au {end}'),
};

export const employmentText = {
  supplier: text('Freelancer of', 'Sous-traitant'),
  supplierHint: text(
    'The supplier that bills a freelancer’s time. Empty for an employee',
    'La société qui facture le temps d’un indépendant. Vide pour un salarié',
  ),
  starts: text('Starts', 'Arrivée'),
  ends: text('Ends', 'Départ'),
  endsHint: text(
    'The last working day. It does not close the account',
    'Le dernier jour travaillé. Le compte n’est pas fermé pour autant',
  ),
};
