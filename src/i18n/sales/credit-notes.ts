import { text } from '../text.ts';

export const creditNoteText = {
  labels: {
    one: text('Credit note', 'Avoir'),
    many: text('Credit notes', 'Avoirs'),
    create: text('New credit note', 'Nouvel avoir'),
    edit: text('Edit credit note', 'Modifier l’avoir'),
  },
  noCreditNote: text(
    'No credit note yet. To make one, press A on an issued invoice.',
    'Aucun avoir pour l’instant. Pour en faire un, appuyez sur A sur une facture émise.',
  ),
  openInvoice: text('Open the invoice', 'Ouvrir la facture'),
  reason: text('Reason', 'Motif'),

  credit: text('Credit', 'Faire un avoir'),
  creditIntro: text(
    'Give the quantities to credit, and remove the other lines. A credit note cannot be changed once issued.',
    'Indiquez les quantités à créditer et retirez les autres lignes. Un avoir émis ne se modifie plus.',
  ),
  creditLinesHint: text(
    'A blank price or tax is taken from the invoice',
    'Un prix ou une TVA laissés vides sont repris de la facture',
  ),
  creditAllHint: text(
    'A command that gives none credits all that is left',
    'Sans ligne, la commande crédite tout ce qui reste',
  ),
  credited: text('Credit note issued!', 'Avoir émis !'),
};
