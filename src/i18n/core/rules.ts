import { text } from '../text.ts';

/** The rules that a form checks before it sends, and the server again. */
export const ruleText = {
  serviceRequired: text('At least one service is required!', 'Au moins une prestation est obligatoire !'),
  entriesRequired: text('Timesheet entries are required!', 'Le compte rendu d’activité doit comporter des jours !'),
  lineRequired: text('At least one line is required!', 'Au moins une ligne est obligatoire !'),
};
