import { type Text, type Translate, text, verbatim } from '../../src/i18n/text.ts';
import { roundTripText } from '../../src/i18n/work/round-trip.ts';

const examples: Readonly<Record<string, Text>> = {
  name: verbatim('Ana Roy'),
  username: verbatim('ana'),
  customer: verbatim('Lumen SAS'),
  customers: verbatim('Lumen SAS'),
  supplier: verbatim('Okapi EURL'),
  work: text(
    '- Data engineer, Léo Petit: 19.5 d, €10,140.00 before tax. Please quote AGR-00001.',
    '- Data engineer, Léo Petit : 19,5 j, 10 140,00 € HT. Merci de citer AGR-00001.',
  ),
  consultant: verbatim('Léo Petit'),
  number: verbatim('00042'),
  invoiceNumber: verbatim('INV-00041'),
  orderNumber: verbatim('PO-1234'),
  date: verbatim('01-12-2026'),
  dueDate: verbatim('15-01-2027'),
  validUntil: verbatim('31-12-2026'),
  subtotal: text('€12,675.00', '12 675,00 €'),
  month: text('November 2026', 'novembre 2026'),
  days: text('19.5', '19,5'),
  signature: roundTripText.pleaseSign,
  reason: text('The 13th was a day off.', 'Le 13 était chômé.'),
  daysLate: verbatim('12'),
  total: text('€15,210.00', '15 210,00 €'),
  amountDue: text('€10,210.00', '10 210,00 €'),
  start: verbatim('01-01-2026'),
  end: verbatim('31-12-2026'),
  balance: text('€10,210.00', '10 210,00 €'),
  invoices: text(
    '• INV-00041 of 01-12-2026: €10,210.00, due on 15-01-2027, 12 days late',
    '• INV-00041 du 01-12-2026 : 10 210,00 €, échue le 15-01-2027, 12 jours de retard',
  ),
  rate: text('12.15%', '12,15 %'),
  interest: text('€40.78', '40,78 €'),
  fees: text('€40.00', '40,00 €'),
  totalClaimed: text('€10,290.78', '10 290,78 €'),
  credit: text('€500.00', '500,00 €'),
  iban: verbatim('FR00 0000 0000 0000 0000 0000 000'),
};

/** What a preview puts in place of the tokens that come from a record. */
export function exampleValues(t: Translate): Record<string, string> {
  return Object.fromEntries(Object.entries(examples).map(([token, example]) => [token, t(example)]));
}
