import { counted, phrase, text } from '../text.ts';

export const quotePdfText = {
  quote: text('Quote', 'Devis'),
  agreement: text('Agreement', 'Contrat'),
  declined: text('DECLINED', 'REFUSÉ'),
  customer: text('Customer', 'Client'),
  quoteDate: text('Quote date', 'Date du devis'),
  asOf: text('As it stands on', 'État au'),
  validUntil: text('Valid until', 'Valable jusqu’au'),
  acceptedOn: text('Quote accepted on', 'Devis accepté le'),
  subject: text('Subject', 'Objet'),
  per: {
    day: text('Per day worked', 'Par jour travaillé'),
    hour: text('Per hour worked', 'Par heure travaillée'),
    unit: text('Per unit', 'À l’unité'),
    month: text('Per month', 'Par mois'),
    quarter: text('Per quarter', 'Par trimestre'),
    year: text('Per year', 'Par an'),
  },
  periods: {
    month: counted(['{count} month', '{count} months'], ['{count} mois', '{count} mois']),
    quarter: counted(['{count} quarter', '{count} quarters'], ['{count} trimestre', '{count} trimestres']),
    year: counted(['{count} year', '{count} years'], ['{count} an', '{count} ans']),
  },
  fixed: text('Fixed price', 'Forfait'),
  ahead: text('billed in advance', 'terme à échoir'),
  inArrears: text('billed in arrears', 'terme échu'),
  proRata: text('pro rata', 'au prorata'),
  laterRate: phrase('From {day}: {price}', 'À partir du {day}\u00a0: {price}'),
  timeIsEstimated: text(
    'Time is billed as it is worked, at the rate in force on the day.',
    'Le temps est facturé au réel, au tarif en vigueur le jour de la prestation.',
  ),
  schedule: text('Billing schedule', 'Échéancier de facturation'),
  when: text('Date', 'Date'),
  share: text('Share', 'Part'),
  net: text('Before tax', 'Montant HT'),
  whenReached: text('On completion', 'À la réalisation'),
  onReceipt: text('Invoices are payable on receipt.', 'Les factures sont payables à réception.'),
  withinDays: counted(
    [
      'Invoices are payable within {count} day of their date.',
      'Invoices are payable within {count} days of their date.',
    ],
    ['Les factures sont payables à {count} jour.', 'Les factures sont payables à {count} jours.'],
  ),
  atMonthEnd: text('Invoices are payable at the end of their month.', 'Les factures sont payables en fin de mois.'),
  monthEndThenDays: phrase(
    'Invoices are payable {days} days after the end of their month.',
    'Les factures sont payables {days} jours après la fin de leur mois d’émission.',
  ),
  daysThenMonthEnd: phrase(
    'Invoices are payable at {days} days, end of month.',
    'Les factures sont payables à {days} jours fin de mois.',
  ),
  daysThenDayOfMonth: phrase(
    'Invoices are payable at {days} days, end of month, on day {day} of the next month.',
    'Les factures sont payables à {days} jours fin de mois, le {day}.',
  ),
  approval: text('Agreed and accepted (“Bon pour accord”)', 'Bon pour accord'),
  returnSigned: phrase(
    'To accept this quote, return it dated and signed by {day}.',
    'Pour accepter ce devis, retournez-le daté et signé au plus tard le {day}.',
  ),
  signatory: text('Name and position', 'Nom et qualité'),
  yourOrder: text('Your order number', 'Votre n° de commande'),
  signature: text('Signature and stamp', 'Signature et cachet'),
};
