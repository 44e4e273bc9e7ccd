import { text } from '../text.ts';

export const revenueText = {
  labels: {
    one: text('Revenue', 'Encaissement'),
    many: text('Revenues', 'Encaissements'),
    create: text('New revenue', 'Nouvel encaissement'),
    edit: text('Edit revenue', 'Modifier l’encaissement'),
  },
  internalReference: text('Internal reference', 'Référence interne'),
  overpay: text('Overpayment', 'Trop-perçu'),
  overpayHint: text('Accept more than is due', 'Accepter plus que le reste dû'),
};
