import { text } from '../text.ts';

export const statementFieldText = {
  bankId: text('Bank’s id', 'Identifiant de la banque'),
  fee: text('Fee', 'Frais'),
  reversal: text('Reversal', 'Contre-passation'),
  cancelledOut: text('Cancelled out', 'Neutralisée'),
  contains: text('Label contains', 'Le libellé contient'),
};
