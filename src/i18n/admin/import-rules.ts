import { counted, phrase, text } from '../text.ts';

/** What the server says of a spreadsheet's rows. */
export const importRuleText = {
  notMapping: phrase('“{value}” is not HEADER=COLUMN', '« {value} » n’est pas de la forme EN-TÊTE=COLONNE'),
  ignoredHeaders: counted(
    [
      '{count} column was not read: {headers}. To read it, use --map "HEADER=COLUMN".',
      '{count} columns were not read: {headers}. To read one, use --map "HEADER=COLUMN".',
    ],
    [
      '{count} colonne n’a pas été lue : {headers}. Pour la lire, utilisez --map "EN-TÊTE=COLONNE".',
      '{count} colonnes n’ont pas été lues : {headers}. Pour en lire une, utilisez --map "EN-TÊTE=COLONNE".',
    ],
  ),
  atLine: phrase('Line {line}: {message}', 'Ligne {line} : {message}'),
  moreNotices: phrase('… and {count} more warnings.', '… et {count} autres avertissements.'),
  needsDetail: phrase(
    '{reason}\nA list of {things} cannot be imported, as it lacks their detail: export it with “comptoir {command} --csv”.',
    '{reason}\nUne liste de {things} ne s’importe pas, faute de leur détail : exportez-le avec « comptoir {command} --csv ».',
  ),
  differsFromLine: phrase(
    'differs from line {line}, which is of the same invoice',
    'diffère de la ligne {line}, qui est de la même facture',
  ),
  otherInvoice: phrase(
    '{number} already exists, with another customer, date or total',
    '{number} existe déjà, avec un autre client, une autre date ou un autre total',
  ),
  wrongTotal: phrase('the lines come to {total}', 'les lignes totalisent {total}'),
  paidTooMuch: phrase('is more than the invoice’s total, {total}', 'dépasse le total de la facture, {total}'),
  notIssued: counted(
    ['{count} draft or cancelled invoice was left out.', '{count} draft or cancelled invoices were left out.'],
    [
      '{count} facture en brouillon ou annulée a été écartée.',
      '{count} factures en brouillon ou annulées ont été écartées.',
    ],
  ),
  otherDays: phrase(
    '{number} already has {days} for this service and date',
    '{number} porte déjà {days} pour cette prestation à cette date',
  ),
  sameDayAsLine: phrase(
    'line {line} has the same service and date',
    'la ligne {line} porte la même prestation à la même date',
  ),
  wholeRow: text('row', 'ligne entière'),
};
