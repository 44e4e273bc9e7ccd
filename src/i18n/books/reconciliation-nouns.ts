import { text } from '../text.ts';

/** Apart from the area's other words, because every command loads them with the tables. */
export const statementNounText = {
  line: text('statement line', 'ligne de relevé'),
  lines: text('statement lines', 'lignes de relevé'),
};
