import { counted, phrase, text } from '../text.ts';

export const forecastText = {
  title: text('Cash forecast', 'Prévisionnel de trésorerie'),
  summary: text('Cash week by week, and its lowest point', 'La trésorerie semaine par semaine, et son point bas'),
  weeksHelp: text('How many weeks, 13 by default', 'Le nombre de semaines, 13 par défaut'),
  weekHelp: text('List the items of that week, from 1', 'Détailler cette semaine, à partir de 1'),
  itemsHelp: text('List the items of every week', 'Détailler toutes les semaines'),
  lowest: phrase('Lowest point: {amount} on {day}', 'Point bas : {amount} le {day}'),
  itemsNote: text('What is expected to move, VAT included.', 'Les mouvements attendus, TTC.'),
  week: text('Week', 'Semaine'),
  weekOf: phrase('Week {number}', 'Semaine {number}'),
  horizon: text('Horizon', 'Horizon'),
  weeks: counted(['{count} week', '{count} weeks'], ['{count} semaine', '{count} semaines']),
  opening: text('Opening', 'Solde initial'),
  in: text('In', 'Entrées'),
  out: text('Out', 'Sorties'),
  closing: text('Closing', 'Solde final'),
  item: text('Item', 'Objet'),
  kinds: {
    invoice: text('Invoice', 'Facture'),
    draft: text('Draft', 'Brouillon'),
    unbilled: text('To bill', 'À facturer'),
    work: text('To come', 'À venir'),
    bill: text('Bill', 'Achat'),
    claim: text('Claim', 'Frais'),
    awaited: text('Awaited', 'À recevoir'),
    vat: text('VAT', 'TVA'),
    plan: text('Planned', 'Prévision'),
    booked: text('Booked', 'Saisi'),
  },
  expectedToday: counted(
    [
      '{count} invoice that is due is counted today, for {amount}.',
      '{count} invoices that are due are counted today, for {amount}.',
    ],
    [
      '{count} facture échue est comptée aujourd’hui, pour {amount}.',
      '{count} factures échues sont comptées aujourd’hui, pour {amount}.',
    ],
  ),
  vatPlanned: phrase(
    'VAT is counted as the planned item “{name}” has it, and not from the books.',
    'La TVA est comptée d’après la prévision « {name} », et non d’après les comptes.',
  ),
  vatUnpaid: phrase(
    'VAT that is due is counted today, until it is paid under “{name}”.',
    'La TVA échue est comptée aujourd’hui, faute de paiement en « {name} ».',
  ),
};
