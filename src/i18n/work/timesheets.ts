import { phrase, text } from '../text.ts';

export const timesheetText = {
  labels: {
    one: text('Timesheet', 'Compte rendu d’activité'),
    many: text('Timesheets', 'Comptes rendus d’activité'),
    create: text('New timesheet', 'Nouveau CRA'),
    edit: text('Edit timesheet', 'Modifier le CRA'),
  },
  sent: text('Sent', 'Envoyé'),
  approved: text('Approved', 'Validé'),
  invoiced: text('Invoiced', 'Facturé'),
  approve: text('Approve', 'Valider'),
  handIn: text('Hand in', 'Soumettre'),
  handInSummary: text('Hand in for approval. Nothing is mailed', 'Soumettre pour validation, sans aucun e-mail'),
  handedIn: text('Timesheet handed in for approval!', 'Compte rendu soumis pour validation !'),
  handedInAlready: phrase('{number} is already handed in.', '{number} est déjà soumis.'),
  reopen: text('Reopen', 'Rouvrir'),
  approvedDone: text('Timesheet approved!', 'Compte rendu validé !'),
  reopenedDone: text('Timesheet reopened!', 'Compte rendu rouvert !'),
  consultantHint: text('You, when left empty', 'Vous, à défaut'),
  alreadyApproved: phrase('{number} is already approved.', '{number} est déjà validé.'),
  notApproved: phrase(
    '{number} is not approved, so it is already open.',
    '{number} n’est pas validé : il est déjà modifiable.',
  ),
  locked: phrase(
    '{number} is approved. An approver must reopen it first.',
    '{number} est validé. Un valideur doit d’abord le rouvrir.',
  ),
};
